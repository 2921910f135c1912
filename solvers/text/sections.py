"""The parts of a text between its headings and code fences."""

import re
from itertools import chain, islice

from solvers.messages import InputError
from solvers.text.guesses import Guesses
from solvers.text.spans import Span

MAX_SECTIONS = 200
_INPUT = (
    r"input|example|sample|test[ ]?case|test|case|maze|sea|입력|예제|예시|반례|테스트[ ]?케이스|테스트|미로"
)
_OUTPUT = r"output|answer|expected|result|explanation|hint|출력|정답|답|결과|힌트"
_OWN_LINE = re.compile(  # beginning with a line break, and not with ^, makes the search many times quicker
    rf"""\n(?:
    [ ]*+(?P<fence>```++|~~~++)[ ]*+(?:[a-z][\w+#-]*+)?[ ]*+$
    | [ \t#*>\[<(/=-]{{0,12}}+(?=\w)(?:(?:sample|example|expected|test|예제|예시)[ ]?)?
      (?:{_INPUT}|(?P<output>{_OUTPUT}))[ ]?(?:\#?[0-9]{{1,3}})?[ ]*+(?:복사|copy)?
      (?:[ \t#*>\]),;=-]*+$ | [*\])]*+:\**+[ ]?)  # alone, or before a colon
    )""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
# The judge's own headings are known even when the line breaks around them have been lost.
_WITHIN_LINE = re.compile(r"예제 ?(?:입력|(?P<output>출력)) ?[0-9]{1,2}\b(?: *+복사)?:?")


def input_sections(text: str, guesses: Guesses) -> list[Span]:
    """The sections that hold any text, except for those under a heading such as "Sample output"."""
    lined = "\n" + text  # so positions in it are one too large
    matches = (islice(pattern.finditer(lined), MAX_SECTIONS + 1) for pattern in (_OWN_LINE, _WITHIN_LINE))
    breaks = sorted(chain(*matches), key=lambda found: found.start())
    if len({found.end() for found in breaks}) > MAX_SECTIONS:
        raise InputError("error.limit.sections", limit=MAX_SECTIONS)
    inputs: list[Span] = []
    outputs: list[Span] = []
    start, current = 0, inputs
    for found in [*breaks, None]:
        section = Span(text, start, text[start : max(0, found.start() - 1) if found else None])
        if section.text.strip():
            current.append(section)
        if found:
            start = max(start, found.end() - 1)
            if found.lastgroup != "fence":
                current = outputs if found["output"] else inputs
    if inputs and outputs:
        first = outputs[0]
        guesses.note("note.output_skipped", line=first.part(len(first.text) - len(first.text.lstrip())).line)
    return inputs or outputs
