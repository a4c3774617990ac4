"""The README's examples are what really happens."""
import re
import shlex
import subprocess
import sys

import pytest

from case_file import read_cases
from grading import failure
from process import ROOT, SCRIPT, SECONDS

README = (ROOT / "README.md").read_text(encoding="utf-8")
TRANSCRIPTS = dict(re.findall(r"```console\n\$ (.*?)\n(.*?)```", README, re.DOTALL))


def test_every_transcript_is_found():
    assert len(TRANSCRIPTS) == README.count("\n$ ") > 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("command", TRANSCRIPTS)
def test_transcript(command):
    line = command.replace("python3", shlex.quote(sys.executable))
    done = subprocess.run(line, shell=True, cwd=ROOT, capture_output=True, timeout=SECONDS)
    assert (done.stdout + done.stderr).decode() == TRANSCRIPTS[command]


def test_the_sample_case_passes(tmp_path):
    path = tmp_path / "sample.cases"
    path.write_text(re.search(r"```text\n(case=.*?)```", README, re.DOTALL)[1])
    [case] = read_cases(path)
    assert failure(case, SCRIPT) is None
