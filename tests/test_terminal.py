"""Input typed at a terminal, as students and VPL 4.2.5 give it."""
import os
import select
import signal
import subprocess
import sys
import time

import pytest

from process import SCRIPT, SECONDS, Result, refusal, success

pty = pytest.importorskip("pty", reason="needs a POSIX terminal")


def type_in(text, interrupt=False):
    """Type the text, without Ctrl-D, and wait for the script to end."""
    keyboard, terminal = pty.openpty()
    os.write(keyboard, text.encode())
    pipes = dict.fromkeys(["stdout", "stderr"], subprocess.PIPE)
    process = subprocess.Popen(
        [sys.executable, SCRIPT],
        stdin=terminal,
        text=True,
        # A test run started in the background would pass on an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    )
    try:
        if interrupt:
            wait_until_read(terminal)
            process.send_signal(signal.SIGINT)
        return Result(*process.communicate(timeout=SECONDS), process.returncode)
    finally:
        process.kill()
        os.close(keyboard)
        os.close(terminal)


def wait_until_read(terminal):
    deadline = time.monotonic() + SECONDS
    while select.select([terminal], [], [], 0)[0] and time.monotonic() < deadline:
        time.sleep(0.01)


def test_scores_follow_the_last_value_with_no_prompt():
    assert type_in("Masks\n1\n2\n1 1\n\n0\n1\n") == success("IoU: 0.5000\nDice: 0.6667\n")


def test_masks_without_pixels_need_only_the_header():
    assert type_in("0 3\n") == success("IoU: 1.0000\nDice: 1.0000\n")


@pytest.mark.parametrize(
    "text, words",
    [
        ("1 1\n1 1 1\n", "too many values"),
        ("3 1\n1 0\n1 0\n1 0\n", "side by side"),
        ("2 2\n0.5 1\n", "row 1, column 1"),
    ],
    ids=["surplus on the last line", "side by side", "a fraction"],
)
def test_refusals_come_without_ctrl_d(text, words):
    assert words in refusal(type_in(text))


def test_ctrl_c_leaves_no_traceback():
    assert type_in("2 2\n", interrupt=True) == Result("", "", 130)
