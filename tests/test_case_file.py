"""The .cases reader takes instructors' spellings and refuses the rest by name."""
import pytest

from case_file import CaseFileError, read_cases

CLEAN = 'case=a\ninput=1 1\n1\n0\noutput="x\ny"\n'
SPELLINGS = {
    "the portable spelling": CLEAN,
    "spaces and capitals": 'Case = a\nInput = 1 1\n1\n0\nOUTPUT = "x\ny"',
    "CRLF and a BOM": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "an unquoted output": CLEAN.replace('"', "") + "\n\n",
    "the course's heading": "\n#### " + CLEAN,
    "a comment on top": "# masks\n" + CLEAN,
    "a grade reduction": CLEAN.replace("input", "Grade reduction = 10%\ninput"),
    "a fail message of two lines": CLEAN + "fail message=Look\nagain\n",
}
REFUSALS = {
    "a regular expression": (CLEAN + "output=/x.*/i", "t.cases:7: a regular expr"),
    "an empty file": ("\n", "t.cases: no cases"),
    "an input before any case": ("input=1\n" + CLEAN, "t.cases:1: 'input=' comes"),
    "two inputs": (CLEAN + "input=2", "t.cases:7: a second 'input='"),
    "a misspelt tag": (CLEAN.replace("input", "imput"), "t.cases:2: expected a tag"),
    "text after a joined tag": (CLEAN + "GradeReduction=1\nx", "t.cases:8: expected a tag"),
    "a comment between cases": (CLEAN + "# b\n" + CLEAN, "t.cases:5: .* closing quote"),
}


@pytest.fixture
def read(tmp_path):
    def read_text(text, encoding="utf-8"):
        path = tmp_path / "t.cases"
        path.write_bytes(text.encode(encoding))
        return read_cases(path)

    return read_text


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_spelling(read, text):
    [case] = read(text)
    assert (case.name, case.input, case.outputs) == ("a", "1 1\n1\n0\n", ["x\ny"])


def test_cases_keep_their_own_outputs_and_places(read):
    first, second = read(CLEAN + "output=z\n\n#### case=b\ninput=2\noutput=w")
    assert (first.place, first.outputs) == ("t.cases:1", ["x\ny", "z"])
    assert (second.place, second.outputs) == ("t.cases:9", ["w"])


@pytest.mark.parametrize("text, message", REFUSALS.values(), ids=REFUSALS)
def test_refusal(read, text, message):
    with pytest.raises(CaseFileError, match=message):
        read(text)


@pytest.mark.parametrize(
    "tag",
    [
        "Program to run",
        "program arguments",
        "ExpectedExitCode",
        "time limit",
        "variation",
        "inputend",
        "outputend",
    ],
)
def test_a_tag_that_changes_the_run_is_refused_by_name(read, tag):
    with pytest.raises(CaseFileError, match=f"t.cases:7: the tag '{tag.lower()}='"):
        read(f"{CLEAN}{tag} = 1\n")


def test_another_encoding_is_refused(read):
    with pytest.raises(CaseFileError, match="t.cases: save it as UTF-8"):
        read(CLEAN, "utf-16")
