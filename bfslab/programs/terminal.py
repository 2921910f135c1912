"""A program's output, made fit for a terminal."""

_MOST_LINES, _MOST_COLUMNS = 12, 200


def excerpt(text: str) -> str:
    """The first and last lines."""
    lines = text.strip("\r\n").expandtabs(4).splitlines()
    if len(lines) > _MOST_LINES:
        lines = [*lines[: _MOST_LINES // 2], "...", *lines[-_MOST_LINES // 2 :]]
    lines = [line if len(line) <= _MOST_COLUMNS else line[:_MOST_COLUMNS] + "..." for line in lines]
    return printable("\n".join(lines))


def printable(text: str) -> str:
    """With control characters escaped, so that they can't steer the terminal."""
    return "\n".join(
        "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line) for line in text.splitlines()
    )


def shown_names(names: list[str], most: int = 5, longest: int = 60) -> tuple[str, ...]:
    """Of the files that a program has opened."""
    return tuple(printable(name[:longest]) for name in [*dict.fromkeys(names)][:most])
