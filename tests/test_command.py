"""The script as a command: its arguments, and how it starts."""
import shutil

import pytest

from process import EXAMPLE, ROOT, SCRIPT, refusal, run, success

SCORES = success("IoU: 0.3333\nDice: 0.5000\n")


def test_a_path_is_read_instead_of_stdin():
    assert run("0 0", EXAMPLE) == SCORES


def test_a_missing_file_is_named_with_the_reason():
    message = refusal(run("", "absent.txt"))
    assert "'absent.txt'" in message and "No such file" in message


def test_a_folder_is_named():
    assert "'casos'" in refusal(run("", "casos", cwd=ROOT))


@pytest.mark.parametrize("arguments", [["--verbose"], ["a.txt", "b.txt"]], ids=" ".join)
def test_other_arguments_point_to_the_help(arguments):
    message = refusal(run("0 0", *arguments))
    assert arguments[-1] in message and "--help" in message


@pytest.mark.parametrize("flag", ["--help", "-h"])
def test_help_fits_one_screen(flag):
    result = run("", flag)
    lines = result.stdout.splitlines()
    assert (result.stderr, result.status) == ("", 0)
    assert len(lines) <= 24 and max(map(len, lines)) <= 80
    assert all(words in result.stdout for words in ["H and W", "nonzero", "FILE", "--explain"])


def test_it_works_when_uploaded_alone(tmp_path):
    shutil.copy(SCRIPT, tmp_path)
    assert run(EXAMPLE.read_bytes(), SCRIPT.name, script="-IS", cwd=tmp_path) == SCORES


def test_importing_it_reads_and_prints_nothing():
    assert run("0 0\n", "import EP09_05; print(input())", script="-c", cwd=ROOT) == success("0 0\n")


def test_vpl_will_not_take_it_for_a_gui_program():
    assert "tkinter" not in SCRIPT.read_text().lower()
