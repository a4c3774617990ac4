"""Run a script as a real process."""
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
SCRIPT = ROOT / "EP09_05.py"
EXAMPLE = ROOT / "casos" / "input.txt"
SECONDS = 5


class Result(NamedTuple):
    stdout: str
    stderr: str
    status: int | None  # None when it ran out of time


def run(stdin, *arguments, script=SCRIPT, seconds=SECONDS, **options):
    """Pipe text or bytes into a script. The options go to subprocess.run."""
    try:
        done = subprocess.run(
            [sys.executable, script, *arguments],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            timeout=seconds,
            **options,
        )
    except subprocess.TimeoutExpired as hang:
        return Result(as_text(hang.stdout), as_text(hang.stderr), None)
    return Result(as_text(done.stdout), as_text(done.stderr), done.returncode)


def as_text(output):
    """Decode output, showing bytes that are not UTF-8 as escapes."""
    text = (output or b"").decode(errors="backslashreplace")
    return text.replace(os.linesep, "\n")


def success(stdout):
    """Return the result of a run that printed just this."""
    return Result(stdout, "", 0)


def refusal(result):
    """Check that a run gave one line on stderr and nothing else, and return that line."""
    assert (result.stdout, result.status) == ("", 1), result
    assert result.stderr.startswith("error: ") and result.stderr.endswith("\n"), result
    assert result.stderr[:-1].isprintable(), result
    return result.stderr
