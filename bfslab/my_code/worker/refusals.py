"""Why a text is not run at all."""

import re
import warnings
from dataclasses import dataclass

from bfslab.programs.any_task import ANY
from bfslab.programs.following.program_run import MOST_TEXT
from solvers.messages import Message, message
from solvers.tracing.source import Source

# For a text that is not Python: a language, the usual name of its file, and what gives it away.
_OTHERS = (
    ("C++", "main.cpp", r"#\s*include\s*[<\"]|\busing\s+namespace\b|\bint\s+main\s*\(|\bvector\s*<|\bstd::"),
    ("Java", "Main.java", r"\bimport\s+java\.|\b(public|private)\s+(static|class|int)\b|\bclass\s+\w+\s*\{"),
    ("JavaScript", "main.js", r"\bfunction\b\s*\w*\s*\(|\bconsole\.log\(|^\s*(?:const|let|var)\s+[\w\[{]"),
)


@dataclass(frozen=True)
class Refusal:
    headline: Message
    reason: Message
    verdict: str | None = None
    line: int | None = None


def refusal_of(source: Source, exercise: str) -> Refusal | None:
    text = source.text
    if not text.strip():
        return Refusal(message("my_code.not_run"), message("my_code.empty"))
    if len(text) > MOST_TEXT:
        return Refusal(message("my_code.not_run"), message("my_code.too_long", most=MOST_TEXT))
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, source.name, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return _in_another_language(text, exercise) or _for_syntax(error)
    return None


def _in_another_language(text: str, exercise: str) -> Refusal | None:
    if re.search(r"^\s*def\s+\w+\s*\(|^from\s+\w+\s+import\b", text, re.MULTILINE):
        return None
    for name, file, sign in _OTHERS:
        if re.search(sign, text, re.MULTILINE):
            words = f"{exercise} {file}" + " --input in.txt" * (exercise == ANY)
            advice = message("my_code.use_watch", file=file, words=words)
            return Refusal(message("my_code.other_language", name=name), advice)
    return None


def _for_syntax(error: Exception) -> Refusal:
    line, cause = getattr(error, "lineno", None), getattr(error, "msg", error)
    headline = message("my_code.syntax_at", line=line) if line else message("my_code.syntax")
    return Refusal(headline, message("my_code.says", error=f"{type(error).__name__}: {cause}"), "crash", line)
