"""The benchmark's rows, and the seeded masks behind them."""
from typing import NamedTuple

import numpy as np


def blobs(random, height, width):
    """An ellipse, placed a little differently on each call."""
    y, x = np.ogrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    dy, dx = random.uniform(-0.2, 0.2, 2)
    return ((y - dy) ** 2 + (x - dx) ** 2 < 0.5).astype(int)


def noise(random, height, width):
    return random.integers(0, 2, (height, width))


def labels(random, height, width):
    """Every object pixel has a label of its own."""
    return noise(random, height, width) * np.arange(height * width).reshape(height, width)


class Row(NamedTuple):
    name: str
    shape: tuple[int, int]
    pattern: object = blobs  # None stands for casos/input.txt
    scale: int = 1
    format: str = "%d"
    newline: str = "\n"  # after each row of pixels
    dtype: str = "uint8"  # what the peers are told to parse
    unfit: tuple[str, ...] = ()  # peers that cannot read it
    path: bool = False
    explain: bool = False


SMALL, LARGE = (512, 512), (2048, 2048)
ROWS = [
    Row("the example", (4, 4), None),
    Row("0/1", SMALL),
    Row("`0.0`", SMALL, format="%.1f", dtype="float64"),
    Row("`savetxt`", SMALL, format="%.18e", dtype="float64"),
    Row("0/1", LARGE),
    Row("0/1 noise, CRLF", LARGE, noise, newline="\r\n"),
    Row("0/255", LARGE, scale=255),
    Row("0/255 noise", LARGE, noise, 255),
    Row("0/255 padded", LARGE, scale=255, format="%3d"),
    Row("0/255 padded noise", LARGE, noise, 255, "%3d"),
    Row("`0.0`", LARGE, format="%.1f", dtype="float64"),
    Row("`savetxt`", LARGE, format="%.18e", dtype="float64"),
    Row("0/-1", LARGE, scale=-1, dtype="int8"),
    Row("distinct labels", LARGE, labels, dtype="int32"),
    Row("distinct labels, `savetxt`", SMALL, labels, format="%.18e", dtype="float64"),
    Row("0/1, one line", LARGE, newline=" ", unfit=("course",)),
    Row("0/1, path argument", LARGE, path=True),
    Row("0/1, `--explain`", LARGE, explain=True),
    Row("0/1", (6476, 6476)),
]


def write(row, path):
    """Save the row's two masks below their H W line."""
    random = np.random.default_rng(905)
    with open(path, "w", newline="") as file:
        print(*row.shape, file=file)
        for _ in ("predicted", "reference"):
            mask = row.scale * row.pattern(random, *row.shape)
            np.savetxt(file, mask, fmt=row.format, newline=row.newline)
