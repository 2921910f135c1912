"""Java: a whole program or a judge's method, whatever its package and its classes are called."""

import re
import shutil
from functools import cached_property
from pathlib import Path

from tree_sitter import Node

from bfslab.programs.building.built import HARNESS, SECONDS_TO_PREPARE
from bfslab.programs.building.listening.java_collections import with_subclasses
from bfslab.programs.building.rewritten import Rewritten
from bfslab.programs.building.syntax import Syntax, field, parts_of, text_of
from bfslab.programs.heard.events import MOST_NUMBERS
from bfslab.programs.process import execute
from bfslab.programs.workplace import HEARD_FILE
from solvers.messages import InputError

_MAIN = b"([Ljava/lang/String;)V"
_NEW_MAIN_IN_PREVIEW, _NEW_MAIN = 21, 25  # the versions of Java
_OPTIONS = ("-Xss256m", "-Xmx1g", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8")
_CLASSES = ("class_declaration", "record_declaration", "enum_declaration", "interface_declaration")

# The calls that open or remove a file, and what becomes of their arguments in Openings.java.
_OPENINGS = {
    f"{owner} {name}": wrappers
    for owner, names, wrappers in (
        ("new", "FileInputStream FileReader RandomAccessFile", ["read"]),
        ("new", "Scanner", ["scanned"]),
        ("new", "FileOutputStream FileWriter PrintStream PrintWriter Formatter", ["written"]),
        ("Files", "readAllBytes readAllLines readString lines newBufferedReader newInputStream", ["read"]),
        ("Files", "newByteChannel", ["read"]),
        ("FileChannel", "open", ["read"]),
        ("Files", "write writeString newBufferedWriter newOutputStream createFile", ["written"]),
        ("Files", "delete deleteIfExists", ["existing"]),
        ("Files", "copy", ["read", "written"]),
        ("Files", "move", ["existing", "written"]),
    )
    for name in names.split()
}
_STREAM = re.compile(r"System\.(?:in|out|err)|new\s+\w*(?:Stream|Reader|Writer)\b.*", re.DOTALL)


class Java(Rewritten):
    copy_name = "Main.java"

    @cached_property
    def _javac(self) -> str:
        return self.tool("javac")

    def use_jdk_of(self, java: str) -> None:
        """A javac from elsewhere on the PATH may be of another version. Raises InputError."""
        self._javac = self.tool(str(Path(self.tool(java)).resolve().with_name("javac")))

    def build_from(self, place: Path, syntax: Syntax, listening: bool) -> list[str]:
        others = [HARNESS / "Openings.java"] if "BfsLabFiles." in syntax.changed() else []
        if listening:
            (place / "Heard.java").write_text(with_subclasses(syntax), "utf-8")
            others += [place / "Heard.java", HARNESS / "Ears.java"]
        if self.task.function:
            others += [HARNESS / "Caller.java", HARNESS / "Json.java"]
        files = [*self._preview, self.copied(place, syntax.changed()), *map(str, others)]
        quick = ("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none", "-Xmaxerrs", "3", "-nowarn")
        self.compile([self._javac, *quick, "-encoding", "UTF-8", "-cp", ".", "-d", ".", *files], place)
        settings = {"sites": len(self.sites), "numbers": MOST_NUMBERS, "heard": HEARD_FILE}
        java = shutil.which("java", path=Path(self._javac).resolve().parent) or self.tool("java")
        flags = [f"-Dbfslab.{name}={value}" for name, value in settings.items()]
        return [java, *_OPTIONS, *self._preview[:1], *flags, "-cp", str(place), *self._entry(place)]

    @cached_property
    def _preview(self) -> list[str]:
        """The flags that a `main` needs if it isn't public and static, or stands outside a class."""
        if self.task.function or not self._mains or any(map(_is_classic, self._mains)):
            return []
        told = execute([self._javac, "-version"], "", SECONDS_TO_PREPARE)
        found = re.search(r"javac (?:1\.)?([0-9]+)", told.output + told.errors)
        version = int(found[1]) if found else _NEW_MAIN
        if version < _NEW_MAIN_IN_PREVIEW:
            raise InputError("check.error.old_java", file=self.source.name, version=version)
        return ["--enable-preview", "--release", str(version)] if version < _NEW_MAIN else []

    @cached_property
    def _mains(self) -> list[Node]:
        methods = Syntax("java", self.source.text).all("method_declaration")
        return [method for method in methods if text_of(field(method, "name")) == "main"]

    def plain_text(self) -> str:
        syntax, site = Syntax("java", self.source.text), self.task.site
        own = [text_of(field(each, "name")) for each in syntax.all(*_CLASSES)]
        _open_our_files(syntax, own)
        _stand_alone(syntax, own)
        lacking = {*map(text_of, syntax.all("type_identifier"))} - {*own}
        added = (text for name, text in site.java_classes.items() if name in lacking)
        return "".join([site.java, syntax.changed(), *added])

    def _entry(self, place: Path) -> list[str]:
        own = sorted(file for file in place.glob("*.class") if not file.stem.startswith("BfsLab"))
        if self.task.function:
            return [
                "BfsLabCaller",
                self.task.function,
                str(self.task.arguments),
                *(file.stem for file in own),
            ]
        named = [file for file in own if b"\0\4main" in file.read_bytes()]
        mains = [file.stem for file in named if _MAIN in file.read_bytes()]
        if not mains and self._mains:
            mains = [file.stem for file in named]
        if not mains:
            wanted = self.task.judges_function
            raise InputError(
                f"check.error.no_{'method' if wanted else 'main'}", file=self.source.name, name=wanted
            )
        return [next((name for name in ("Main", self.file.stem) if name in mains), mains[0])]


def _is_classic(main: Node) -> bool:
    modifiers = {word.type for word in main.children[0].children}
    return modifiers >= {"public", "static"} and bool(parts_of(field(main, "parameters")))


def _open_our_files(syntax: Syntax, own: list[str]) -> None:
    methods = {text_of(field(method, "name")) for method in syntax.all("method_declaration")}
    may_delete = "delete" not in methods and "File" in map(text_of, syntax.all("type_identifier"))
    for call in syntax.all("object_creation_expression", "method_invocation"):
        owner = text_of(field(call, "object")).rpartition(".")[2] or "new"
        called, given = field(call, "name", "type"), parts_of(field(call, "arguments"))
        name = text_of(called).rpartition(".")[2]
        for argument, wrapper in zip(given, _OPENINGS.get(f"{owner} {name}", ()), strict=False):
            if name not in own and not _STREAM.fullmatch(text_of(argument)):
                syntax.wrap(argument, f"BfsLabFiles.{wrapper}(", ")")
        if called and name == "delete" and may_delete and not given:
            syntax.replace(called, "exists")  # the same result, and the file stays


def _stand_alone(syntax: Syntax, own: list[str]) -> None:
    """With no package and no public class, any file may hold it. A file system may not take Hangul."""
    for part in parts_of(syntax.root):
        if part.type == "package_declaration":
            syntax.wrap(part, "/*", "*/")
        for word in part.children[0].children if part.type in _CLASSES else ():
            if word.type == "public":
                syntax.replace(word, " " * 6)
    renamed = {name: f"Class{number}" for number, name in enumerate(own) if not name.isascii()}
    for name in syntax.all("identifier", "type_identifier"):
        if text_of(name) in renamed:
            syntax.replace(name, renamed[text_of(name)])
