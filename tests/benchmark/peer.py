"""The solutions that people would write instead. Usage: peer.py NAME TYPE [FILE]

Each is told the NumPy type that fits its values, which its author would know.
"""
import sys


def plain(stream, height, width, dtype):
    values = list(map(float if dtype == "float64" else int, stream.read().split()))
    size = height * width
    both = total = 0
    for p, r in zip(values[:size], values[size:], strict=True):
        if p and r:
            both += 1
            total += 2
        elif p or r:
            total += 1
    return both, total


def with_numpy(parse):
    """Make a solution from a way to parse the values. The plain one never imports NumPy."""

    def solve(stream, height, width, dtype):
        import numpy as np

        p, r = parse(np, stream, height, dtype).reshape(2, height, width) != 0
        return np.count_nonzero(p & r), np.count_nonzero(p) + np.count_nonzero(r)

    return solve


@with_numpy
def course(np, stream, height, dtype):
    return np.array([np.array(input().split(), dtype=dtype) for _ in range(2 * height)])


@with_numpy
def loadtxt(np, stream, height, dtype):
    return np.loadtxt(stream, dtype=dtype)


@with_numpy
def fromstring(np, stream, height, dtype):
    return np.fromstring(stream.read(), dtype=dtype, sep=" ")


PEERS = {"course": course, "plain": plain, "loadtxt": loadtxt, "fromstring": fromstring}

if __name__ == "__main__":
    name, dtype, *files = sys.argv[1:]
    if files:
        sys.stdin = open(files[0])  # noqa: SIM115
    stream = sys.stdin.buffer if name == "fromstring" else sys.stdin  # the faster for each
    height, width = map(int, stream.readline().split())
    both, total = PEERS[name](stream, height, width, dtype)
    print(f"IoU: {both / (total - both) if total else 1:.4f}")
    print(f"Dice: {2 * both / total if total else 1:.4f}")
