"""What an instructor sees on grading a student's script."""
import shutil

import pytest

from case_file import Case
from grading import failure
from process import ROOT, run

CASE = Case("a", "t.cases:1", "1 1\n", ["yes", "sim"])
RIGHT = {
    "the first output": "print('yes')",
    "the second output": "print('sim')",
    "no final newline": "print('yes', end='')",
}
WRONG = {
    "another letter case": ("print('Yes')", "wrong output"),
    "a trailing space": ("print('yes ')", "|yes |"),
    "an extra blank line": ("print('yes\\n')", "|yes|\n  ||"),
    "silence": ("", "actual:\n  (nothing)"),
    "a flood": ("print('y' * 9999)", "8000 more characters"),
    "not UTF-8": ("open(1, 'wb').write(b'yes\\xff')", "|yes\\xff|"),
    "stderr": ("import sys; print('yes'); sys.stderr.write('!')", "wrote to stderr"),
    "a nonzero status": ("print('yes'); raise SystemExit(3)", "exit status 3"),
    "a crash": ("1 / 0", "ZeroDivisionError"),
}


@pytest.fixture
def student(tmp_path):
    def submit(source):
        path = tmp_path / "student.py"
        path.write_text(source)
        return path

    return submit


@pytest.fixture
def grade(tmp_path):
    """Run the README's command on a copy of the harness, without Hypothesis."""

    def grade_with(cases, *options):
        shutil.copytree(ROOT / "tests", tmp_path / "tests")
        for name in ("EP09_05.py", "pyproject.toml"):
            shutil.copy(ROOT / name, tmp_path)
        (tmp_path / "casos").mkdir()
        if cases is not None:
            (tmp_path / "casos" / "t.cases").write_text(cases)
        (tmp_path / "hypothesis.py").write_text("raise ImportError")
        command = ["pytest", "-p", "no:hypothesispytest", "tests/test_cases.py"]
        return run("", *command, *options, script="-m", seconds=60, cwd=tmp_path)

    return grade_with


@pytest.mark.parametrize("source", RIGHT.values(), ids=RIGHT)
def test_pass(student, source):
    assert failure(CASE, student(source)) is None


@pytest.mark.parametrize("source, words", WRONG.values(), ids=WRONG)
def test_fail(student, source, words):
    assert words in failure(CASE, student(source))


def test_a_hang_is_a_failed_case(student):
    assert "no answer within" in failure(CASE, student("while True: pass"), 0.2)


def test_a_failure_shows_the_case_and_no_internals(student, grade):
    student("print(input())")
    cases = "case=echo\ninput=a\noutput=a\ncase=other\ninput=b\noutput=c\n"
    result = grade(cases, "--script=student.py")
    assert result.status == 1
    assert "1 failed, 1 passed" in result.stdout
    assert "test_case[other]" in result.stdout
    assert "input:\n  |b|\nexpected:\n  |c|\nactual:\n  |b|\n" in result.stdout
    assert "def test_case" not in result.stdout
    assert "grading.py" not in result.stdout


@pytest.mark.parametrize(
    "cases, words",
    [
        (None, "no cases in casos/"),
        ("case=a\ninput=0 0\n", "t.cases:1: the case has no output"),
        ("case=a\noutput=/1/\n", "t.cases:2: a regular expression"),
    ],
    ids=["no files", "no output", "an unsupported file"],
)
def test_nothing_to_check_is_a_failure(grade, cases, words):
    result = grade(cases)
    assert result.status == 1
    assert words in result.stdout


def test_a_missing_script_is_named(grade):
    result = grade("", "--script=absent.py")
    assert result.status != 0
    assert "no such file: absent.py" in result.stderr
