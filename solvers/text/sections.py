"""The parts of a text between its headings and code fences."""

import re
from itertools import islice

from solvers.messages import InputError
from solvers.text.guesses import Guesses
from solvers.text.spans import Span

MAX_SECTIONS = 200
_INPUT = (
    r"input|example|sample|test[ ]?case|test|case|maze|sea|입력|예제|예시|반례|테스트[ ]?케이스|테스트|미로"
)
_OUTPUT = r"output|answer|expected|result|explanation|hint|출력|정답|답|결과|힌트"
_BREAK = re.compile(
    rf"""
    ^[ ]*+(?:```++|~~~++)[ ]*+(?:[a-z][\w+#-]*+)?[ ]*+$               # a code fence
    | ^[ \t#*>\[<(/=-]{{0,12}}+(?:(?:sample|example|expected|test|예제|예시)[ ]?)?
      (?:{_INPUT}|(?P<output>{_OUTPUT}))[ ]?(?:\#?[0-9]{{1,3}})?[ ]*+(?:복사|copy)?
      (?:[ \t#*>\]),;=-]*+$ | [*\])]*+:\**+[ ]?)                     # a heading, alone or before a colon
    | 예제[ ]?(?:입력|(?P<inline_output>출력))[ ]?[0-9]{{1,2}}\b(?:[ ]*+복사)?  # line breaks may have been lost
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


def input_sections(text: str, guesses: Guesses) -> list[Span]:
    """The sections that hold any text, except for those under a heading such as "Sample output"."""
    breaks = list(islice(_BREAK.finditer(text), MAX_SECTIONS + 1))
    if len(breaks) > MAX_SECTIONS:
        raise InputError("error.limit.sections", limit=MAX_SECTIONS)
    inputs: list[Span] = []
    outputs: list[Span] = []
    start, current = 0, inputs
    for found in [*breaks, None]:
        section = Span(text, start, text[start : found.start() if found else None])
        if section.text.strip():
            current.append(section)
        if found:
            start = found.end()
            if not found[0].lstrip().startswith(("`", "~")):
                current = outputs if found["output"] or found["inline_output"] else inputs
    if inputs and outputs:
        first = outputs[0]
        guesses.note("note.output_skipped", line=first.part(len(first.text) - len(first.text.lstrip())).line)
    return inputs or outputs
