"""The graded cases are fair to right solutions and catch each common mistake."""
import re
from fractions import Fraction

import pytest

from case_file import read_cases
from definition import exact_scores, expected_output
from grading import failure
from process import ROOT

GRADED = ROOT / "casos" / "EP09_05.cases"
CASES = read_cases(GRADED)
PLAIN = ROOT / "tests" / "plain_solution.py"
ROWS, COLUMNS = "y in range(height)", "x in range(width)"

# Each mistake is one replacement in the plain solution.
MISTAKES = {
    "only 1 is object in the prediction": ("p != 0", "p == 1"),
    "only 1 is object in the reference": ("r != 0", "r == 1"),
    "only 1 and 255 are object": ("p != 0, r != 0", "p in (1, 255), r in (1, 255)"),
    "bitwise and of labels": ("in_p and in_r", "p & r != 0"),
    "labels must be equal": ("in_p and in_r", "in_p and p == r"),
    "the predicted area sums values": ("area_p += in_p", "area_p += p"),
    "the reference area sums values": ("area_r += in_r", "area_r += r"),
    "H and W swapped": ("height, width =", "width, height ="),
    "H used for W": (COLUMNS, "x in range(height)"),
    "W used for H": (ROWS, "y in range(width)"),
    "first row dropped": (ROWS, "y in range(1, height)"),
    "last row dropped": (ROWS, "y in range(height - 1)"),
    "first column dropped": (COLUMNS, "x in range(1, width)"),
    "last column dropped": (COLUMNS, "x in range(width - 1)"),
    "no empty rule": ("union == 0", "False"),
    "empty masks score 0": ("dice = 1.0", "dice = 0.0"),
    "empty rule on an empty prediction": ("union == 0", "area_p == 0"),
    "empty rule on an empty reference": ("union == 0", "area_r == 0"),
    "empty rule on an empty intersection": ("union == 0", "intersection == 0"),
    "8-bit intersection": ("if union", "intersection %= 256\nif union"),
    "8-bit product of pixels": ("in_p and in_r", "p * r % 256 != 0"),
    "8-bit sum of pixels": ("in_p or in_r", "(p + r) % 256 != 0"),
    "Dice over the union": ("(area_p + area_r)", "union"),
    "Dice over the prediction twice": ("area_p + area_r", "2 * area_p or 1"),
    "Dice over the reference twice": ("area_p + area_r", "2 * area_r or 1"),
    "IoU truncated": ("{iou:", "{int(iou * 10000) / 10000:"),
    "Dice truncated": ("{dice:", "{int(dice * 10000) / 10000:"),
    "IoU unpadded": ("{iou:.4f}", "{round(iou, 4)}"),
    "Dice unpadded": ("{dice:.4f}", "{round(dice, 4)}"),
}


@pytest.mark.parametrize("right, wrong", MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_fails_some_case_but_not_all(tmp_path, right, wrong):
    source = PLAIN.read_text()
    assert source.count(right) == 1
    script = tmp_path / "mistaken.py"
    script.write_text(source.replace(right, wrong))
    assert any(failure(case, script) for case in CASES)
    assert not all(failure(case, script) for case in CASES)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_case_is_right_and_fair(case):
    (height, width), *rows = (
        [int(token) for token in line.split()] for line in case.input.splitlines()
    )
    assert [len(row) for row in rows] == [width] * (2 * height)
    masks = sum(rows[:height], []), sum(rows[height:], [])
    assert [output + "\n" for output in case.outputs] == [expected_output(*masks)]
    assert all(score * 10_000 % 1 != Fraction(1, 2) for score in exact_scores(*masks))
    assert failure(case, PLAIN) is None


def test_the_file_has_the_spelling_that_both_graders_read_alike():
    case = r'case=\w+\ninput=(\d+[ \n])+output="IoU: [\d.]{6}\nDice: [\d.]{6}"\n'
    assert re.fullmatch(rf"{case}(\n{case})*", GRADED.read_bytes().decode())
    assert len({case.name for case in CASES}) == len(CASES)
