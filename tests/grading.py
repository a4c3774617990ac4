"""Judge a script on one case."""
from process import SECONDS, run

SHOWN = 2000  # characters of each text in a report


def failure(case, script, seconds=SECONDS):
    """Return a report of why the script fails the case, or None if it passes."""
    if not any(case.outputs):
        return f"{case.place}: the case has no output"
    result = run(case.input, script=script, seconds=seconds)
    if result.status is None:
        reason = f"no answer within {seconds} s"
    elif result.status:
        reason = f"exit status {result.status}"
    elif not any(result.stdout in (text, text + "\n") for text in case.outputs):
        reason = "wrong output"
    elif result.stderr:
        reason = "wrote to stderr"
    else:
        return None
    sections = [("input", case.input)]
    sections += [("expected", text) for text in case.outputs]
    sections += [("actual", result.stdout)]
    sections += [("stderr", result.stderr)] if result.stderr else []
    return f"{reason} ({case.place})" + "".join(show(*each) for each in sections)


def show(title, text):
    """Frame each line in bars, so that stray spaces and blank lines can be seen."""
    lines = text[:SHOWN].removesuffix("\n").split("\n") if text else []
    framed = [f"|{line if line.isprintable() else repr(line)[1:-1]}|" for line in lines]
    if len(text) > SHOWN:
        framed.append(f"... and {len(text) - SHOWN} more characters")
    return "\n  ".join([f"\n{title}:", *(framed or ["(nothing)"])])
