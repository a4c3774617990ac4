"""Replay every casos/*.cases file against the script, or the one given as --script."""
import pytest

from case_file import CaseFileError, read_cases
from grading import failure
from process import ROOT


def collect():
    """Return an item for each case, and one for each file that cannot be replayed."""
    items = []
    for path in sorted((ROOT / "casos").glob("*.cases")):
        try:
            items += [pytest.param(case, id=case.name) for case in read_cases(path)]
        except CaseFileError as error:
            items.append(pytest.param(error, id=path.name))
    return items or [pytest.param(CaseFileError("no cases in casos/"), id="casos")]


@pytest.mark.parametrize("case", collect())
def test_case(case, pytestconfig):
    if isinstance(case, CaseFileError):
        pytest.fail(str(case), pytrace=False)
    if report := failure(case, pytestconfig.option.script):
        pytest.fail(report, pytrace=False)
