"""Time the script and its four peers as whole processes, and print a Markdown table.

Usage: python tests/benchmark [--runs N] [WORD]
"""
import argparse
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from inputs import ROWS, write
from peer import PEERS

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SCRIPT, EXAMPLE = ROOT / "EP09_05.py", ROOT / "casos" / "input.txt"
COLUMNS = ["script", *PEERS]


def execute(command, source):
    """Run a command with a file on its stdin. Return the seconds taken and the result."""
    with open(source, "rb") as stdin:
        start = time.perf_counter()
        result = subprocess.run(command, stdin=stdin, capture_output=True, text=True, check=True)
        return time.perf_counter() - start, result


def measure(scripts, source, runs):
    """Return median milliseconds, peak megabytes and first two lines, each by script name."""
    commands = {name: [sys.executable, *arguments] for name, arguments in scripts.items()}
    megabytes, answers = {}, {}
    for name, command in commands.items():
        # GNU time is a small parent: a child of this process would inherit our peak memory.
        _, warmup = execute(["time", "-f%M", *command], source)
        megabytes[name] = int(warmup.stderr.split()[-1]) * 1024 / 1e6
        answers[name] = warmup.stdout.splitlines()[:2]
    rounds = [{name: execute(commands[name], source)[0] for name in commands} for _ in range(runs)]
    ms = {name: 1000 * statistics.median(each[name] for each in rounds) for name in commands}
    return ms, megabytes, answers


def compare(row, folder, runs):
    """Return the table's cells for one row."""
    source = EXAMPLE
    if row.pattern:
        write(row, source := folder / "masks.txt")
    path = [source] if row.path else []
    peers = [name for name in PEERS if name not in row.unfit]
    scripts = {"script": [SCRIPT, *path, *(["--explain"] if row.explain else [])]}
    scripts |= {name: [HERE / "peer.py", name, row.dtype, *path] for name in peers}
    ms, peak, answers = measure(scripts, source, runs)
    if any(answers[name] != answers["script"] for name in peers):
        sys.exit(f"{row.name}: the answers differ: {answers}")
    cells = [f"{ms[name]:.0f} ({peak[name]:.0f})" if name in ms else "-" for name in COLUMNS]
    with_numpy = min(ms[name] for name in peers if name != "plain")
    ratios = [f"{best / ms['script']:.2f}x" for best in (with_numpy, min(map(ms.get, peers)))]
    return ["{}×{} ".format(*row.shape) + row.name, *cells, *ratios]


def start_up(folder, runs):
    """Compare the script on the example with an empty script."""
    (empty := folder / "empty.py").touch()
    ms, _, _ = measure({"script": [SCRIPT], "empty": [empty]}, EXAMPLE, 10 * runs)
    ratio = ms["script"] / ms["empty"]
    return f"The example takes {ratio:.2f}x the time of an empty script ({ms['empty']:.1f} ms)."


def main():
    parser = argparse.ArgumentParser(description="Time EP09_05.py against four peers.")
    parser.add_argument("word", nargs="?", default="", help="only rows whose name has this")
    parser.add_argument("--runs", type=int, default=5, help="timed runs of each (default: 5)")
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, NumPy {np.__version__}; ms (peak MB)\n")
    titles = ["Input", *COLUMNS, "vs NumPy", "vs all"]
    print("|", " | ".join(titles), "|\n|---|" + "--:|" * (len(titles) - 1))
    with tempfile.TemporaryDirectory() as folder:
        for row in ROWS:
            if options.word in row.name:
                print("|", " | ".join(compare(row, Path(folder), options.runs)), "|", flush=True)
        print("\n" + start_up(Path(folder), options.runs))


if __name__ == "__main__":
    main()
