"""Score a predicted segmentation mask against a reference mask, pixel by pixel.

Input: H and W, then the H x W values of the predicted mask P, then those of the
reference mask R, separated by whitespace. Any nonzero value is object.

Output: two scores from 0 to 1. Two empty masks score 1.
  IoU  = intersection / union
  Dice = 2 * intersection / (|P| + |R|)

Usage: python EP09_05.py [--explain] [--help] [FILE]
  FILE       read this file instead of standard input
  --explain  also draw the overlap and work through the formulas
"""
import codecs
import sys
from io import BufferedReader
from itertools import chain
from reprlib import repr as quote

TYPE_CHECKING = False  # true only for mypy: this import would slow every run
if TYPE_CHECKING:
    from collections.abc import Iterator


class Overlap:
    """The pixel counts of two masks, each spelled row after row, like b"0110"."""

    def __init__(self, predicted: bytes, reference: bytes) -> None:
        p, r = int(predicted or "0", 2), int(reference or "0", 2)  # one bit a pixel
        self.intersection = (p & r).bit_count()
        self.union = (p | r).bit_count()
        self.predicted, self.reference = p.bit_count(), r.bit_count()  # |P| and |R|
        self.iou = (self.intersection, self.union)  # (numerator, denominator)
        self.dice = (2 * self.intersection, self.predicted + self.reference)


def score(numerator: int, denominator: int) -> float:
    """Divide. Two empty masks give 0 / 0, which the exercise scores as 1."""
    return numerator / denominator if denominator else 1.0


# ---- Reading: bytes -> blocks of text -> H and W -> a flag (0 or 1) per value -> two masks.
MAX_PIXELS = 100_000_000  # in one mask
MAX_LENGTH = 20_000  # of a token, a title line and one read; larger reads are slower
SPACES = ',;[]()"\xa0\u200b\ufeff\x1a'  # the escapes: no-break and zero-width space, BOM, Ctrl-Z
LINE_ENDS = "\r\v\f\x85\u2028\u2029"
CODES = dict.fromkeys(b" \t\n", 0) | {ord("0"): 170} | dict.fromkeys(b"123456789", 255)
TO_CODES = bytes(CODES.get(byte, 1) for byte in range(256))  # see flag_integers; 1 = not a digit


def read_blocks(stream: BufferedReader) -> "Iterator[str]":
    """Yield the text in blocks of whole tokens, with plain spaces and line ends."""
    unfinished = ""  # a token that may go on in the next read
    for text in codecs.iterdecode(iter(lambda: stream.read1(MAX_LENGTH), b""), "utf-8"):
        for separator in SPACES + LINE_ENDS:
            text = text.replace(separator, " " if separator in SPACES else "\n")
        text = unfinished + text
        if unfinished and len(token := text.split(maxsplit=1)[0]) > MAX_LENGTH:
            raise ValueError(f"token {quote(token)} is over {MAX_LENGTH:,} characters")
        unfinished = "" if text[-1].isspace() else text.rsplit(maxsplit=1)[-1]
        yield text.removesuffix(unfinished)
    yield unfinished + "\n"


def read_header(blocks: "Iterator[str]") -> "tuple[int, int, Iterator[str]]":
    """Return H, W and the blocks of text that follow them."""
    words: list[str] = []  # H, W and the rest of their block
    while len(words) < 2 and (block := next(blocks, None)) is not None:
        words = skip_titles(" ".join([*words, block]), blocks).split(maxsplit=2)
    sizes = [float(word) for word in words[:2] if is_number(word) and is_whole(word)]
    if len(sizes) < 2 or min(sizes) < 0:
        found = " and ".join([*map(quote, words), "the end of the input"][:2])
        raise ValueError(f"expected H and W, two whole numbers of 0 or more; found {found}")
    height, width = sizes
    if height * width <= MAX_PIXELS:
        return int(height), int(width), chain(words[2:] or [""], blocks)  # "" ends a typed 0 0
    raise ValueError(f"H x W = {height:.15g} x {width:.15g} is over the {MAX_PIXELS:,}-pixel limit")


def skip_titles(text: str, blocks: "Iterator[str]") -> str:
    """Drop the first lines of the text while they start with a letter or #."""
    while (text := text.lstrip()).startswith("#") or text[:1].isalpha():
        while "\n" not in text and len(text) <= MAX_LENGTH:
            text += next(blocks)
        title, _, text = text.partition("\n")
        if len(title) > MAX_LENGTH:
            raise ValueError(f"title {quote(title)} is over {MAX_LENGTH:,} characters")
    return text


def read_masks(blocks: "Iterator[str]", height: int, width: int, tty: bool) -> tuple[bytes, bytes]:
    """Return the predicted and reference flags. At a terminal (tty), stop at the last value."""
    pixels, flag_of, line_lengths = bytearray(), FlagCache().__getitem__, [0]
    needed = 2 * height * width
    need = f"H = {height} and W = {width} need {needed} values"
    for block in blocks:
        start = len(pixels)
        pixels += flag_integers(block) or bytes(map(flag_of, block.split()))
        if (bad := pixels.find(b"?", start, needed)) >= 0:
            raise ValueError(describe_invalid(block.split()[bad - start], bad, height, width))
        if len(pixels) > needed:
            surplus = f"too many values: {need}, but {quote(block.split()[needed - start])} follows"
            raise ValueError(f"{surplus}; look for a missing H W line or decimal commas")
        if height > 2:  # with fewer rows, a line of 2W values may be a whole mask
            line_lengths = measure_lines(block, line_lengths, 2 * width)
        if tty and len(pixels) == needed:
            break
    if len(pixels) < needed:
        raise ValueError(f"too few values: {need}, found {len(pixels)}")
    if set(line_lengths) - {0} == {2 * width}:
        raise ValueError("put the reference below the prediction, not side by side")
    return pixels[: height * width], pixels[height * width :]


def measure_lines(block: str, lengths: list[int], two_rows: int) -> list[int]:
    """Add a block's line lengths, in values, until one rules out two rows side by side."""
    *finished, current = lengths  # the current line goes on in this block
    if set(finished) - {0, two_rows} or current > two_rows:
        return lengths
    first, *others = (len(line.split()) for line in block.split("\n"))
    return [*set(finished), current + first, *others]


class FlagCache(dict[str, int]):
    """Each token's flag, worked out at its first lookup: 1 object, 0 background, ? invalid."""

    def __missing__(self, token: str) -> int:
        if len(self) > 10_000 or len(token) > 100:  # keep the memory small
            self.clear()
        number = {"false": "0", "true": "1"}.get(token.lower(), token)
        if is_number(number) and is_whole(number):
            return self.setdefault(token, ord("1" if float(number) != 0 else "0"))
        return self.setdefault(token, ord("?"))


def is_number(token: str) -> bool:
    """Accept what float() accepts, except for the likes of "nan", "inf" and "1_0"."""
    try:
        float(token)
    except ValueError:
        return False
    return not token.strip("0123456789+-.eE")


def is_whole(number: str) -> bool:
    """Check that only zeros follow the point. float() can't: it rounds 1e-400 to 0."""
    mantissa, _, exponent = number.lower().partition("e")
    before, _, after = mantissa.partition(".")
    digits = (before + after).rstrip("+-0")
    return not digits or len(digits) <= len(before) + float(exponent or 0)


def flag_integers(block: str) -> bytes:
    """A shortcut: flag a block of unsigned integers all at once. Other text gives b"".

    In base ten: write 0 for a space, 6 for a zero and 9 for any other digit, then triple it.
        " 0 255 07" -> 060999069 -> 182997207 -> keep only 1s and 2s -> 122 -> b"011"
    A run of 6s carries 1 into the space on its left, and a run with a 9 carries 2. No other
    place ends up as 1 or 2. Bytes do the same in base 256, with 170 for 6 and 255 for 9.
    """
    if ".0 " in block[:80]:  # 1.0 and 0.0 can be flagged as 100 and 000
        block = block.replace(".0 ", "00 ").replace(".0\n", "00\n")
    if "." in block or 1 in (codes := bytearray(block, "utf-8").translate(TO_CODES)):
        return b""  # a point rules the block out sooner than translating it does
    tripled = bytearray((3 * int.from_bytes(codes, "big")).to_bytes(len(codes) + 1, "big"))
    return tripled.translate(bytes.maketrans(b"\1\2", b"01"), delete=bytes([0, 253, 254, 255]))


def describe_invalid(token: str, index: int, height: int, width: int) -> str:
    """Say where an invalid value is, and how to fix it."""
    row, column = divmod(index, width)
    mask = "predicted" if row < height else "reference"
    value = f"{mask} mask, row {row % height + 1}, column {column + 1}: {quote(token)}"
    if is_number(token):
        return f"{value} is a fraction; threshold probabilities first"
    return f"{value} is not a number; only numbers may follow H and W"


# ---- Presenting: the two graded lines, and --explain.
def report(overlap: Overlap) -> str:
    """Return the two lines that are graded."""
    return f"IoU: {score(*overlap.iou):.4f}\nDice: {score(*overlap.dice):.4f}"


def draw(predicted: bytes, reference: bytes, height: int, width: int) -> str:
    """Map where the masks agree, thinned to at most 40 rows and columns."""
    if not predicted:
        return "There are no pixels to draw."
    symbols = {b"11": "#", b"10": "P", b"01": "R", b"00": "."}
    k = (max(height, width) + 39) // 40
    lines = [f"The map shows every k-th row and column, with k = {k}."] if k > 1 else []
    for y in range(0, height, k):
        row = range(y * width, (y + 1) * width, k)
        lines.append(" ".join(symbols[bytes([predicted[i], reference[i]])] for i in row))
    return "\n".join(lines)


def explain(overlap: Overlap, pixels: int) -> str:
    """Work through the formulas, from the counts behind the graded lines."""
    tp, tn = overlap.intersection, pixels - overlap.union
    fp, fn = overlap.predicted - tp, overlap.reference - tp
    background = (tn, tn + fp + fn)
    iou, bg = score(*overlap.iou), score(*background)
    note = "" if overlap.union else "Both masks are empty: 1.0 is the exercise's convention.\n"
    return f"""\
#  both masks      TP = {tp}
P  predicted only  FP = {fp}
R  reference only  FN = {fn}
.  background      TN = {tn}

{note}IoU       = TP / (TP + FP + FN)     = {divide(*overlap.iou, empty_rule=True)}
Dice (F1) = 2 TP / (2 TP + FP + FN) = {divide(*overlap.dice, empty_rule=True)}
Precision = TP / (TP + FP)          = {divide(tp, tp + fp)}
Recall    = TP / (TP + FN)          = {divide(tp, tp + fn)}
Accuracy  = (TP + TN) / pixels      = {divide(tp + tn, pixels)}
Background IoU = TN / (TN + FP + FN) = {divide(*background, empty_rule=True)}
mIoU      = (IoU + background IoU) / 2 = ({iou:.4f} + {bg:.4f}) / 2 = {(iou + bg) / 2:.4f}"""


def divide(numerator: int, denominator: int, empty_rule: bool = False) -> str:
    """Spell out a division, like "2 / 6 = 0.3333"."""
    value = f"{score(numerator, denominator):.4f}" if denominator or empty_rule else "undefined"
    return f"{numerator} / {denominator} = {value}"


def main() -> None:
    """Print the scores, or one line on stderr that says what to fix."""
    files = [argument for argument in sys.argv[1:] if argument != "--explain"]
    if "--help" in files or "-h" in files:
        return print(__doc__, end="")
    try:
        if len(files) > 1 or any(name.startswith("-") for name in files):
            raise ValueError(f"expected one FILE at most, found {files}; see --help")
        with open(files[0] if files else 0, "rb") as stream:  # 0 is standard input
            height, width, blocks = read_header(read_blocks(stream))
            masks = read_masks(blocks, height, width, tty=stream.isatty())
        overlap = Overlap(*masks)
        print(report(overlap))
        if "--explain" in sys.argv:
            print(f"\n{draw(*masks, height, width)}\n\n{explain(overlap, height * width)}")
    except UnicodeDecodeError:
        sys.exit("error: the input is not UTF-8; save it as UTF-8 text")
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)  # the shell's status for Ctrl-C


if __name__ == "__main__":
    main()
