"""From a file's bytes or a paste to plain text with Unix line ends."""

import re
import unicodedata

from solvers.messages import InputError

MAX_BYTES = 8 * 1024 * 1024
MAX_SMALL_INPUT = 200_000  # characters
MAX_LINE_BREAKS = 100_000  # indented JSON has a line for each cell

# A common syllable or sign of CP949. Its rare ones are also pairs of Windows-1252, such as the År of Århus.
_KOREAN = re.compile(rb"[\xa1-\xc8][\xa1-\xfe]")
_DOCUMENTS = {
    b"PK\x03\x04": "Excel, Word, ZIP",
    b"\xd0\xcf\x11\xe0": "Excel, Word, HWP",
    b"{\\rtf": "RTF",
    b"%PDF": "PDF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"GIF8": "GIF",
    b"\x1f\x8b": "gzip",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_WIDE_BLANK = re.compile("^ *+\u3000[ \u3000]*+$", re.MULTILINE)
_TERMINAL_COLOR = re.compile(r"\x1b\[[0-9;]{0,20}m")

# Unicode's own folding (NFKC) is too bold: it would turn 10² into 102.
_INVISIBLE = (0xAD, 0x34F, 0x61C, 0x180E, 0xFE0E, 0xFE0F, 0xFEFF)
_INVISIBLE_RANGES = (*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A))
_PLAIN = {
    **dict.fromkeys((*_INVISIBLE, *_INVISIBLE_RANGES), ""),
    **dict.fromkeys((0xA0, 0x202F, 0x205F, 0x2800, 0x3000, 0x3164, *range(0x2000, 0x200B)), " "),
    **dict.fromkeys(map(ord, "\r\v\f\x85\u2028\u2029"), "\n"),
    **dict.fromkeys(map(ord, "‘’‚"), "'"),
    **dict.fromkeys(map(ord, "“”„"), '"'),
    **dict.fromkeys(map(ord, "−‐‑–—"), "-"),
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **{ord(odd): plain for odd, plain in ("、,", "。.", "․.", ("‥", ".."), ("…", "..."), ("⋯", "..."))},
}


def plain_text(data: str | bytes, room: int = 1) -> str:
    """`room` multiplies the limits."""
    most_bytes, most_breaks = room * MAX_BYTES, room * MAX_LINE_BREAKS
    if len(data) > most_bytes or (isinstance(data, str) and len(data.encode(errors="replace")) > most_bytes):
        raise InputError("error.limit.bytes", limit=most_bytes >> 20)
    text = data if isinstance(data, str) else decoded(data)
    # Python on Windows writes \r\r\n when a CSV file is opened the usual way; DOS ends a file with Ctrl-Z.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").rstrip("\x1a\x00\n")
    text = _without_wide_blanks(_TERMINAL_COLOR.sub("", text)).translate(_PLAIN)
    if text.count("\n") > most_breaks:
        raise InputError("error.limit.lines", limit=most_breaks)
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError("error.not_text", code=f"U+{ord(control[0]):04X}", line=line)
    return unicodedata.normalize("NFC", text)  # macOS may write é, or a Korean syllable, in pieces


def _without_wide_blanks(text: str) -> str:
    """In a text that is otherwise narrow, a line of full-width spaces holds no cells."""
    rest = _WIDE_BLANK.sub("", text) if "\u3000" in text else text
    return rest if rest.isascii() else text


def check_length(text: str) -> None:
    """For a problem whose inputs are all small, to refuse a huge text before looking into it."""
    if len(text) > MAX_SMALL_INPUT:
        raise InputError("error.limit.characters", limit=MAX_SMALL_INPUT)


def decoded(data: bytes) -> str:
    """A file's text just as it was written."""
    for signature, kind in _DOCUMENTS.items():
        if data.startswith(signature):
            raise InputError("error.document", kind=kind)
    if not data:  # the library would log a failure
        return ""
    from bs4.dammit import UnicodeDammit  # the browser fetches it only for a file

    encodings = ["utf-8", "cp949" if _KOREAN.search(data) else "cp1252"]  # with no byte order mark
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
