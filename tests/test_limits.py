"""Each limit is exact, and passing it ends the run without waiting for more input."""
import subprocess
import sys
from contextlib import suppress

import pytest

from process import SCRIPT, SECONDS, refusal, run, success

LONGEST = 20_000
PAST = {
    "pixels": ("10000 10001\n", "10000 x 10001 is over the 100,000,000-pixel limit"),
    "pixels, past the range of float": ("1e400 1\n", "pixel limit"),
    "a token": ("1 1 1 " + "0" * (LONGEST + 1), "token '0000"),
    "a finished token": ("1 1 1 " + "0" * (LONGEST + 1) + "\n", "is over 20,000 characters"),
    "a title": ("ab " * (LONGEST // 3 + 1), "title 'ab ab"),
    "a finished title": ("a " * (LONGEST // 2) + "a\n", "is over 20,000 characters"),
    "surplus values": ("1 1 1 1 1 ", "too many values"),
}


@pytest.mark.parametrize("text, words", PAST.values(), ids=PAST)
def test_refused_while_the_input_is_still_open(text, words):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, SCRIPT], bufsize=0, **pipes) as process:
        with suppress(BrokenPipeError):
            process.stdin.write(text.encode())
        assert process.wait(SECONDS) == 1
        assert process.stdout.read() == b""
        assert words in process.stderr.read().decode()


@pytest.mark.parametrize(
    "text",
    ["1 1 1 " + "0" * (LONGEST - 1) + "1", "é " * (LONGEST // 2) + "\n1 1 1 1"],
    ids=["the longest token", "the longest title"],
)
def test_at_the_limit(text):
    assert run(text) == success("IoU: 1.0000\nDice: 1.0000\n")


def test_the_largest_header_is_accepted():
    assert "need 200000000 values, found 0" in refusal(run("10000 10000"))
