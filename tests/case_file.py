"""Read the .cases files of Moodle VPL and of the course."""
import re
from dataclasses import dataclass, field

READ = ["case", "input", "output"]
IGNORED = ["grade reduction", "fail message"]
UNSUPPORTED = [
    "program to run",
    "program arguments",
    "expected exit code",
    "time limit",
    "variation",
    "inputend",
    "outputend",
]
TAG_NAMES = "|".join(name.replace(" ", " *") for name in READ + IGNORED + UNSUPPORTED)
TAG = re.compile(rf"\s*(?:#{{4}}\s*(?=case))?({TAG_NAMES})\s*=\s*(.*)", re.IGNORECASE)


class CaseFileError(ValueError):
    """A file that cannot be replayed faithfully."""


@dataclass
class Case:
    name: str
    place: str  # file:line
    input: str = ""
    outputs: list[str] = field(default_factory=list)  # any one of them passes


def read_cases(path):
    """Return the cases of one file, which must hold at least one."""
    cases = []
    for place, tag, value in read_entries(path):
        if is_among(tag, UNSUPPORTED):
            raise CaseFileError(f"{place}: the tag '{tag}=' is not supported")
        if is_among(tag, IGNORED):
            continue
        if tag == "case":
            cases.append(Case(value or place, place))
        elif not cases:
            raise CaseFileError(f"{place}: '{tag}=' comes before any 'case='")
        elif tag == "output":
            cases[-1].outputs.append(unquote(value, place))
        elif cases[-1].input:
            raise CaseFileError(f"{place}: a second 'input=' in one case")
        else:
            cases[-1].input = value + "\n"
    if not cases:
        raise CaseFileError(f"{path.name}: no cases")
    return cases


def is_among(tag, names):
    """Match a tag however its words are spaced."""
    return tag.replace(" ", "") in [name.replace(" ", "") for name in names]


def read_entries(path):
    """Return (place, tag, value) triples. A value runs on until the next tag."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise CaseFileError(f"{path.name}: save it as UTF-8 text") from None
    entries = []
    for number, line in enumerate(text.split("\n"), start=1):
        place = f"{path.name}:{number}"
        if match := TAG.fullmatch(line):
            entries.append((place, match[1].lower(), [match[2]]))
        elif entries and not is_among(entries[-1][1], ["case", "grade reduction"]):
            entries[-1][2].append(line)
        elif line.strip() and not line.lstrip().startswith("#"):
            raise CaseFileError(f"{place}: expected a tag, found {line!r}")
    return [(place, tag, "\n".join(lines).rstrip()) for place, tag, lines in entries]


def unquote(output, place):
    """Return the exact text that an output= asks for."""
    output = output.lstrip()
    if output.startswith("/"):
        raise CaseFileError(f"{place}: a regular expression is not supported")
    if not output.startswith('"'):
        return output
    if not output[1:].endswith('"'):
        raise CaseFileError(f"{place}: the output must end with its closing quote")
    return output[1:-1]
