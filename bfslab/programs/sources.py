"""What can be told from a program's text, and changes to it in which every line keeps its number."""

import re
from pathlib import PurePath

from solvers.tracing.source import Source

LANGUAGES = {
    ".py": "python",
    ".java": "java",
    **dict.fromkeys((".cpp", ".cc", ".cxx"), "cpp"),
    **dict.fromkeys((".js", ".cjs", ".mjs"), "javascript"),
}

_STRING = r"""(?P<quote>["'`])(?P<text>(?:\\.|(?!(?P=quote))[^\\\n])*)(?P=quote)"""
_PYTHON_TEXTS = re.compile(rf"#.*|(?s:\"\"\".*?\"\"\"|'''.*?''')|{_STRING}")
_OTHER_TEXTS = re.compile(rf"//.*|(?s:/\*.*?\*/)|{_STRING}")
_DEFINITIONS = {
    "python": r"\bdef\s+({})\s*\(|^({})\s*=\s*lambda",
    "java": r"(?:\b(?:int|Integer|long|[bB]oolean|String)\s|[]>])\s*({})\s*\([^()]*\)\s*(?:\{|throws)",
    "cpp": r"(?:\b(?:int|bool|string)\s|\w>+)\s*({})\s*\(",
    "javascript": r"\bfunction\s+({})\b|\b({})\s*=(?!=)",
}
_PRINTS = re.compile(r"\b(?:print|println|printf|puts|write)\s*\(|\bcout\s*<<")
_READS_INPUT = re.compile(r"\binput\s*\(|\bstdin\b|\bopen\(0|\breadFileSync\b")


def well_formed(text: str) -> str:
    """A browser's text may hold half of a surrogate pair, which can't be encoded."""
    return text.encode(errors="replace").decode()


def language_of(source: Source) -> str:
    return LANGUAGES.get(PurePath(source.name).suffix.lower(), "")


def code_of(source: Source) -> str:
    """The text without its comments and strings."""
    texts = _PYTHON_TEXTS if language_of(source) == "python" else _OTHER_TEXTS
    return texts.sub(lambda found: "\n" * found[0].count("\n") or " ", source.text)


def function_in(source: Source, wanted: str) -> str:
    """The name that it has for the judge's function, or nothing if it is a whole program."""
    language, code = language_of(source), code_of(source)
    if not wanted or (_READS_INPUT.search(code) and "__name__" not in code and language != "java"):
        return ""
    names = f"{wanted}|{re.sub('_(.)', lambda letter: letter[1].upper(), wanted)}"
    found = re.search(_DEFINITIONS[language].replace("{}", names), code, re.MULTILINE)
    return next(filter(None, found.groups())) if found else ""


def printing_lines(source: Source) -> list[int]:
    return [number for number, line in enumerate(code_of(source).split("\n"), 1) if _PRINTS.search(line)]
