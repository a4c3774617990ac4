"""Scores worked out by hand, on inputs too odd for the graded cases."""
import pytest

from process import EXAMPLE, run, success

SCORES = {
    "the example": (EXAMPLE.read_text(), "0.3333", "0.5000"),
    "negative values are object": ("1 3 -1 -1 0 1 0 -7", "0.3333", "0.5000"),
    "256 does not wrap to background": ("1 2 256 0 65536 1", "0.5000", "0.6667"),
    "a value may pass the range of float": (f"1 2 1e400 0e400 {'9' * 5000} 1", "0.5000", "0.6667"),
    "1/32 rounds to even": ("1 32 1" + " 0" * 31 + " 1" * 32, "0.0312", "0.0606"),
    "3/32 rounds to even": ("1 32 1 1 1" + " 0" * 29 + " 1" * 32, "0.0938", "0.1714"),
    "more spellings than are remembered": (
        "1 30000" + "".join(f" -{n} 0." for n in range(1, 15_001)) + " 1" * 30_000,
        "0.5000",
        "0.6667",
    ),
    "a single pixel": ("1 1 1 2", "1.0000", "1.0000"),
    "an empty prediction": ("1 2 0 0 0 1", "0.0000", "0.0000"),
    "an empty reference": ("1 2 0 1 0 0", "0.0000", "0.0000"),
    "both empty": ("1 2 0 0 0 0", "1.0000", "1.0000"),
    "no rows": ("0 5", "1.0000", "1.0000"),
    "no columns": ("3 0\n\n\n\n", "1.0000", "1.0000"),
    "no columns in very many rows": ("1000000000000 0", "1.0000", "1.0000"),
    "two lines of 2W values are two masks": ("2 2\n1 1 0 0\n1 0 0 0\n", "0.5000", "0.6667"),
    "one line of 2W values": ("1 2\n1 1 1 0\n", "0.5000", "0.6667"),
    "only some lines of 2W values": ("3 1\n1 1\n0 0\n1\n1\n", "0.3333", "0.5000"),
    "lines of 2W values, then of 4W": ("3 1\n1 1\n0 0 1 1", "0.3333", "0.5000"),
}


@pytest.mark.parametrize("text, iou, dice", SCORES.values(), ids=SCORES)
def test_scores(text, iou, dice):
    assert run(text) == success(f"IoU: {iou}\nDice: {dice}\n")
