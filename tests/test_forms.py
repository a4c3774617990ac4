"""However people save or paste the same masks, the scores are the same."""
import os

import pytest

from process import run, success

CLEAN = "2 3\n1 1 0\n0 1 0\n0 1 1\n0 1 1\n"  # intersection 2, areas 3 and 4, union 5
SCORES = success("IoU: 0.4000\nDice: 0.5714\n")
VALUES = CLEAN.removeprefix("2 3\n")


def spelled(zero, one):
    return "2 3\n" + VALUES.translate({ord("0"): zero, ord("1"): one})


FORMS = {
    "clean": CLEAN,
    "one line": CLEAN.replace("\n", " "),
    "one token a line": CLEAN.replace(" ", "\n"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR alone, below a title": ("Masks\n" + CLEAN).replace("\n", "\r"),
    "Unicode line ends, below a title": ("Masks\n" + CLEAN).replace("\n", "\u2028"),
    "tabs": CLEAN.replace(" ", "\t"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "narrow no-break spaces": CLEAN.replace(" ", "\u202f"),
    "zero-width spaces": CLEAN.replace("\n", "\u200b\n"),
    "empty rows": "\n \n" + CLEAN.replace("\n", "\n\n"),
    "no final newline": CLEAN.rstrip(),
    "CSV": CLEAN.replace(" ", ","),
    "quoted CSV": '"Masks, case 2"\n"2","3"\n' + VALUES.replace("0", '"0"').replace(" ", ","),
    "a spreadsheet's empty cells": ";;;\n2;3;;\n" + VALUES.replace(" ", ";"),
    "shape and print": "(2, 3)\n[[1 1 0]\n [0 1 0]]\n[[0 1 1]\n [0 1 1]]\n",
    "tolist": "2 3\n[[1, 1, 0], [0, 1, 0]]\n[[0, 1, 1], [0, 1, 1]]\n",
    "a BOM": "\ufeff" + CLEAN,
    "files joined on Windows": "\ufeff2 3\x1a\ufeff" + VALUES + "\x1a",
    "255": spelled("0", "255"),
    "padding": spelled("  0", "255"),
    "leading zeros": spelled("000", "007"),
    "signs": spelled("-0", "+1"),
    "a bare point": spelled("0.", "1."),
    "one decimal": spelled("0.0", "1.0"),
    "savetxt": spelled(f"{0:.18e}", f"{255:.18e}"),
    "exponents": spelled("0E-5", "10e-1"),
    "booleans": spelled("False", "True"),
    "booleans in any case": spelled("FALSE", "tRuE"),
    "H and W as floats": "2.0e+00 +03.\n" + VALUES,
    "a title": "Máscaras do caso 2\n" + CLEAN,
    "several titles": "\ufeff# 9 9\n\n  Área (px): 0,5\n#\n" + CLEAN,
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_form(text):
    assert run(text) == SCORES


def test_the_locale_does_not_matter():
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert run("Área\n" + CLEAN.replace(" ", "\xa0"), env=os.environ | ascii_only) == SCORES
