"""Seeded property tests. They call the reader in-process, to choose where its reads end."""
import io
import re
from contextlib import redirect_stdout
from fractions import Fraction
from itertools import cycle
from unittest import mock

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import EP09_05 as script
from definition import expected_output

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

read_sizes = st.lists(st.integers(1, 9) | st.integers(1, 300), min_size=1, max_size=5)
titles = st.sampled_from(["", "\ufeff", "Máscaras 2 x 3\r\n", "\n # 1 1\rb, c\n"])
spaces = st.sampled_from([" ", "  ", "\t", "\xa0", "\u2003", ", ", ";;", ")(", "\ufeff", "\x1a"])
line_ends = st.sampled_from(["\n", "\r\n", "\r", "\n \n", "]\n[", "\u2028"])
formats = st.sampled_from(["{}", "{:04}", "{:+}", "{}.", "{:.1f}", "{:.18e}", "{}0E-1"])
labels = st.sampled_from([0, 0, 0, 1, 2, 255]) | st.integers(-300, 70_000)


class Trickle(io.BytesIO):
    """A stream whose reads come in the given sizes, as a pipe's may."""

    def __init__(self, data, sizes):
        super().__init__(data)
        self.sizes = cycle(sizes)

    def read1(self, size):
        return super().read1(min(size, next(self.sizes)))


def scores(data, sizes):
    height, width, blocks = script.read_header(script.read_blocks(Trickle(data, sizes)))
    return script.report(script.Overlap(*script.read_masks(blocks, height, width, False))) + "\n"


@st.composite
def masks(draw, min_height=0, min_width=0):
    """H, W and the values of both masks."""
    height, width = draw(st.integers(min_height, 5)), draw(st.integers(min_width, 4))
    size = 2 * height * width
    return height, width, draw(st.lists(labels, min_size=size, max_size=size))


def spell(draw, values):
    booleans = {0: "False", 1: "TRUE"} if draw(st.booleans()) else {}
    spellings = cycle(draw(st.lists(formats, min_size=1, max_size=3)))
    return [booleans.get(value) or next(spellings).format(value) for value in values]


def write(draw, height, width, tokens, line_lengths):
    """Lay tokens out on lines of these lengths, with any title and separators."""
    text = draw(titles) + draw(formats).format(height) + draw(spaces | line_ends)
    text += draw(formats).format(width) + draw(spaces | line_ends)
    space, lengths = draw(spaces), cycle(line_lengths)
    while tokens:
        length = next(lengths)
        text, tokens = text + space.join(tokens[:length]), tokens[length:]
        text += draw(line_ends if tokens else line_ends | st.just(""))
    return text.encode()


layouts = st.lists(st.integers(1, 12), min_size=1, max_size=4)


@seeded
@given(masks(), layouts, read_sizes, st.data())
def test_no_spelling_layout_or_read_size_changes_the_scores(mask, layout, sizes, data):
    height, width, values = mask
    assume(height <= 2 or set((layout * height)[: height - 1]) != {2 * width})
    text = write(data.draw, height, width, spell(data.draw, values), layout)
    size = height * width
    assert scores(text, sizes) == expected_output(values[:size], values[size:])


@seeded
@given(masks(1, 1), layouts, read_sizes, st.sampled_from(["0.5", "nan", "1-0", "é"]), st.data())
def test_none_of_them_changes_the_reported_position(mask, layout, sizes, bad, data):
    height, width, values = mask
    places = [
        f"{name} mask, row {row}, column {column}: '{bad}'"
        for name in ("predicted", "reference")
        for row in range(1, height + 1)
        for column in range(1, width + 1)
    ]
    index = data.draw(st.integers(0, len(values) - 1))
    tokens = spell(data.draw, values)
    tokens[-1] = "later"
    tokens[index] = bad
    with pytest.raises(ValueError, match=places[index]):
        scores(write(data.draw, height, width, tokens, layout), sizes)


@seeded
@given(masks(3, 1), read_sizes, st.data())
def test_none_of_them_hides_masks_side_by_side(mask, sizes, data):
    height, width, values = mask
    with pytest.raises(ValueError, match="side by side"):
        scores(write(data.draw, height, width, spell(data.draw, values), [2 * width]), sizes)


@seeded
@given(st.from_regex(r"[+-]?([0-3]{1,4}\.?[01]{0,3}|\.[05]{1,3})([eE][+-]?[0-5])?", fullmatch=True))
def test_a_number_means_what_exact_arithmetic_says(token):
    value = Fraction(token)
    expected = "?" if value.denominator > 1 else "1" if value else "0"
    assert chr(script.FlagCache()[token]) == expected


integers = st.from_regex(r"0{1,30}|0{0,3}[0-9]{1,4}0{0,30}", fullmatch=True)


@seeded
@given(st.lists(st.tuples(integers, st.sampled_from([" ", "  ", "\t", "\n", ".0 "]))))
def test_the_shortcut_takes_unsigned_integers(pairs):
    block = "0.0 " + "".join(digits + end for digits, end in pairs)
    expected = b"0" + b"".join(b"1" if int(digits) else b"0" for digits, _ in pairs)
    assert script.flag_integers(block) == expected


@seeded
@given(st.lists(st.sampled_from([*"000179  \n\t.-e\x00\x01\xaa", ".0 ", ".0\n"])).map("".join))
def test_the_shortcut_declines_or_agrees_with_the_general_path(block):
    general = bytes(script.FlagCache()[token] for token in block.split())
    assert script.flag_integers(block) in (b"", general)


fragments = st.sampled_from([b"1 ", b"0 ", b"2\n", b"1", b"-", b".", b"e", b"#", b"1e999 "])


@seeded
@given(st.binary() | st.lists(fragments | st.binary(max_size=1)).map(b"".join))
def test_any_bytes_give_two_scores_or_one_error_line(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "bytes.txt"
    path.write_bytes(data)
    with mock.patch("sys.argv", ["", str(path)]), redirect_stdout(io.StringIO()) as stdout:
        try:
            script.main()
        except SystemExit as stop:
            assert stop.code.startswith("error: ") and stop.code.isprintable()
            assert stdout.getvalue() == ""
        else:
            assert re.fullmatch(r"IoU: [01]\.\d{4}\nDice: [01]\.\d{4}\n", stdout.getvalue())
