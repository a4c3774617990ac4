"""The --script option. Grading needs only pytest, so Hypothesis stays out of here."""
from pathlib import Path

import pytest

from process import SCRIPT


def pytest_addoption(parser):
    parser.addoption(
        "--script",
        type=lambda path: Path(path).expanduser(),  # shells leave --script=~/x alone
        default=SCRIPT,
        metavar="PATH",
        help="the script that tests/test_cases.py grades (default: EP09_05.py)",
    )


def pytest_configure(config):
    if not config.option.script.is_file():
        raise pytest.UsageError(f"--script: no such file: {config.option.script}")
