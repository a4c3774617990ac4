"""Bad input gets one line that says what to fix, and never a score."""
import pytest

from process import refusal, run

HEADER = "expected H and W, two whole numbers of 0 or more; found "
UTF8 = "save it as UTF-8 text"
SIDE_BY_SIDE = "put the reference below the prediction, not side by side"
REFUSALS = {
    "nothing": ("", HEADER + "the end of the input"),
    "only a title": ("Masks", HEADER + "the end of the input"),
    "no W": ("4\n", HEADER + "'4' and the end of the input"),
    "a negative H": ("-1 2", HEADER + "'-1' and '2'"),
    "two negative sizes": ("-1 -1 1 1", HEADER + "'-1' and '-1'"),
    "a fraction as W": ("1 2.5", HEADER + "'1' and '2.5'"),
    "a boolean as W": ("1 True 1 1", HEADER + "'1' and 'True'"),
    "a title between H and W": ("1\nwidth\n1 1 1", HEADER + "'1' and 'width'"),
    "no values": ("2 3", "too few values: H = 2 and W = 3 need 12 values, found 0"),
    "one value short": ("1 2 1 0 1", "too few values: H = 1 and W = 2 need 4 values, found 3"),
    "one value over": ("1 1 1 0 7", "too many values: H = 1 and W = 1 need 2 values, but '7'"),
    "a word after the masks": ("1 1 1 0\nend", "need 2 values, but 'end' follows"),
    "no H W line": ("0 0 1\n0 1 1\n", "a missing H W line"),
    "decimal commas": ("3 1\n" + "1,0\n" * 6, "decimal commas"),
    "side by side": ("3 2\n1 0  1 1\n0 0  0 1\n1 1  1 1\n", SIDE_BY_SIDE),
    "side by side, with CRLF and gaps": ("3\r\n1\r\n\r\n1;;1\r\n0;;1\r\n\r\n1;;0", SIDE_BY_SIDE),
    "side by side, wider than a block": ("3 40000\n" + ("1 " * 80_000 + "\n") * 3, SIDE_BY_SIDE),
    "a label between the masks": ("1 2\n1 0\nR:\n1 0", "reference mask, row 1, column 1: 'R:'"),
    "a comment after the header": ("1 1 # size\n1 1", "predicted mask, row 1, column 1: '#'"),
    "a control character": ("1 1 1 \x1b[0m", r"'\x1b' is not a number"),
    "PowerShell's UTF-16": ("1 1 1 1".encode("utf-16"), UTF8),
    "a Latin-1 title": ("Máscaras\n1 1 1 1".encode("latin-1"), UTF8),
    "a PNG": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", UTF8),
    "half a character at the end": (b"1 1 1 1 \xc3", UTF8),
}
FRACTIONS = ["0.7", "1e-05", "-.5", "255.01", "15e-1", "1e-400", "1.00000000000000000001"]
NOT_NUMBERS = ["nan", "inf", "-Infinity", "O", "-", "1-0", "...", ".", "1.0.0", "1_0", "0x1", "١"]


@pytest.mark.parametrize("data, words", REFUSALS.values(), ids=REFUSALS)
def test_refusal(data, words):
    assert words in refusal(run(data))


@pytest.mark.parametrize("token", FRACTIONS)
def test_a_fraction_is_located(token):
    assert refusal(run(f"2 3\n0 0 0\n0 0 {token}\n0 0 0\n0 0 0\n")) == (
        f"error: predicted mask, row 2, column 3: '{token}' is a fraction; "
        "threshold probabilities first\n"
    )


@pytest.mark.parametrize("token", NOT_NUMBERS)
def test_a_non_number_is_located(token):
    assert refusal(run(f"2 3\n0 0 0\n0 0 0\n0 0 0\n{token} 0 0\n")) == (
        f"error: reference mask, row 2, column 1: '{token}' is not a number; "
        "only numbers may follow H and W\n"
    )


def test_a_long_token_is_shortened():
    message = refusal(run("1 1 1 " + "x" * 5000))
    assert "'xxxx" in message and len(message) < 150
