"""What can be told from a program's text, and the copy of it that is run. Every line keeps its number."""

import re
from pathlib import PurePath

from solvers.tracing.source import Source

CASE_FILE, OUTPUT_FILE = "input.txt", "output.txt"
LANGUAGES = {
    ".py": "python",
    ".java": "java",
    **dict.fromkeys((".cpp", ".cc", ".cxx"), "cpp"),
    **dict.fromkeys((".js", ".cjs", ".mjs"), "javascript"),
}

_STRING = r"""(?P<quote>["'`])(?P<text>(?:\\.|(?!(?P=quote))[^\\\n])*)(?P=quote)"""
_PYTHON_TEXTS = re.compile(rf"#.*|(?s:\"\"\".*?\"\"\"|'''.*?''')|{_STRING}")
_OTHER_TEXTS = re.compile(rf"//.*|(?s:/\*.*?\*/)|{_STRING}")
_DATA_FILE = re.compile(r".*[^/\\]\.(?:txt|in|inp|dat|out)|(?:.*[/\\])?input\w*", re.IGNORECASE)
_DEFINITIONS = {
    "python": r"\bdef\s+({})\s*\(|^({})\s*=\s*lambda",
    "java": r"\b(?:int|Integer|long)\s+({})\s*\(",
    "cpp": r"\bint\s+({})\s*\(",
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
    return _texts(source).sub(lambda found: "\n" * found[0].count("\n") or " ", source.text)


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


def files_named(source: Source) -> list[str]:
    """The files of input or output that it names. A judge has none of them."""
    return [found["text"] for found in _texts(source).finditer(source.text) if _is_data_file(found)]


def runnable_text(source: Source) -> str:
    """The text with our own files in place of those, so that the student's are left alone."""

    def ours(found: re.Match[str]) -> str:
        if found["text"] != "/dev/stdin" and not _is_data_file(found):  # Windows lacks that one
            return found[0]
        name = re.split(r"[/\\]", found["text"])[-1]
        joined = "/" if found["text"] == f"/{name}" else ""  # as in __dirname + "/input.txt"
        return (
            f"{found['quote']}{joined}{OUTPUT_FILE if 'out' in name.lower() else CASE_FILE}{found['quote']}"
        )

    return _texts(source).sub(ours, source.text)


def _texts(source: Source) -> re.Pattern[str]:
    return _PYTHON_TEXTS if language_of(source) == "python" else _OTHER_TEXTS


def _is_data_file(found: re.Match[str]) -> bool:
    """A name with no suffix counts only where a file is opened."""
    text, before = found["text"] or "", found.string[max(0, found.start() - 12) : found.start()]
    opened = re.search(r"(?:open|Stream|File|Reader|Sync)\($", before)
    return bool(_DATA_FILE.fullmatch(text) and (opened or "." in text[-4:]))
