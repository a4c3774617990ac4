"""--explain draws the masks and works through the formulas."""
import re

import pytest

import EP09_05 as script
from process import EXAMPLE, refusal, run

LABELS = ["IoU ", "Dice (F1)", "Precision", "Recall", "Accuracy", "Background IoU", "mIoU"]
# Input, then TP FP FN TN, then the value that ends each labelled line, by hand.
FIGURES = {
    "four different counts": (
        "2 5  1 1 1 0 0 0 0 0 0 0  1 0 0 1 1 1 0 0 0 0",
        "1 2 3 4",
        "0.1667 0.2857 0.3333 0.2500 0.5000 0.4444 0.3056",
    ),
    "both empty": (
        "1 2  0 0  0 0",
        "0 0 0 2",
        "1.0000 1.0000 undefined undefined 1.0000 1.0000 1.0000",
    ),
    "an empty prediction": (
        "1 2  0 0  0 1",
        "0 0 1 1",
        "0.0000 0.0000 undefined 0.0000 0.5000 0.5000 0.2500",
    ),
    "an empty reference": (
        "1 2  0 1  0 0",
        "0 1 0 1",
        "0.0000 0.0000 0.0000 undefined 0.5000 0.5000 0.2500",
    ),
    "no background": ("1 1  1  9", "1 0 0 0", "1.0000 1.0000 1.0000 1.0000 1.0000 1.0000 1.0000"),
    "no pixels": ("7 0", "0 0 0 0", "1.0000 1.0000 undefined undefined undefined 1.0000 1.0000"),
}


def explained(text):
    result = run(text, "--explain")
    assert (result.stderr, result.status) == ("", 0)
    assert result.stdout.startswith(run(text).stdout + "\n")
    assert result.stdout.isascii() and max(map(len, result.stdout.splitlines())) <= 80
    return result.stdout


def picture(output):
    return output.split("\n\n")[1].splitlines()


def counts(output):
    return " ".join(re.findall(r"(?m)  [TF][PN] = (\d+)$", output))


@pytest.mark.parametrize("text, four_counts, values", FIGURES.values(), ids=FIGURES)
def test_figures(text, four_counts, values):
    output = explained(text)
    assert counts(output) == four_counts
    ends = [re.search(rf"(?m)^{re.escape(label)}.* (\S+)$", output)[1] for label in LABELS]
    assert ends == values.split()
    both_empty = four_counts.startswith("0 0 0")
    assert ("Both masks are empty: 1.0 is the exercise's convention" in output) == both_empty


def test_the_map_has_h_rows_of_w_symbols():
    assert picture(explained("2 3  1 1 0 0 0 5  1 0 1 0 0 0")) == ["# P R", ". . P"]


def test_forty_pixels_are_drawn_in_full():
    assert picture(explained("40 40" + " 1" * 3200)) == [" ".join("#" * 40)] * 40


@pytest.mark.parametrize(
    "height, width, k, rows, columns", [(41, 3, 2, 21, 2), (3, 80, 2, 2, 40), (81, 5, 3, 27, 2)]
)
def test_a_larger_mask_is_thinned_but_fully_counted(height, width, k, rows, columns):
    on_grid = [y % k == x % k == 0 for y in range(height) for x in range(width)]
    output = explained(f"{height} {width} {on_grid} {[not pixel for pixel in on_grid]}")
    note, *drawn = picture(output)
    assert f"k = {k}." in note
    assert drawn == [" ".join("P" * columns)] * rows
    assert counts(output) == f"0 {rows * columns} {height * width - rows * columns} 0"


def test_the_largest_counts_fit_80_columns():
    overlap = script.Overlap(b"", b"")
    overlap.iou = overlap.dice = (2 * script.MAX_PIXELS, 2 * script.MAX_PIXELS)
    assert max(map(len, script.explain(overlap, script.MAX_PIXELS).splitlines())) <= 80


def test_the_flag_may_come_before_or_after_a_path():
    expected = explained(EXAMPLE.read_text())
    assert run("", "--explain", EXAMPLE).stdout == run("", EXAMPLE, "--explain").stdout == expected


def test_bad_input_is_still_one_line():
    assert "too few values" in refusal(run("2 2 1", "--explain"))
