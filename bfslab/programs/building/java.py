"""Java: a whole program or a judge's method, whatever its package and its classes are called."""

import re
import shutil
from functools import cached_property
from pathlib import Path

from bfslab.programs.building.built import HARNESS, SECONDS_TO_PREPARE, Built
from bfslab.programs.building.java_ears import with_ears
from bfslab.programs.following.events import MOST_EVENTS, MOST_NUMBERS
from bfslab.programs.process import execute
from bfslab.programs.sources import code_of, with_arguments_wrapped
from bfslab.programs.workplace import HEARD_FILE
from solvers.messages import InputError

_MAIN = b"([Ljava/lang/String;)V"
_ANY_MAIN = re.compile(r"\bvoid\s+main\s*\(")
_CLASSIC_MAIN = re.compile(r"(?=[\w\s]*\bpublic\b)(?=[\w\s]*\bstatic\b)\b[\w\s]*\bvoid\s+main\s*\(\s*[^\s)]")
_NEW_MAIN_IN_PREVIEW, _NEW_MAIN = 21, 25  # the versions of Java
_OPTIONS = ("-Xss256m", "-Xmx1g", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8")

# The calls that open or remove a file, and what becomes of their arguments in Openings.java.
_STREAM = r"\s*(?:System\.(?:in|out|err)\b|new\s+\w*(?:Stream|Reader|Writer)\b)"
_NEW = rf"\bnew\s+(?:java\.\w+\.)?(?:{{}})\s*\((?!{_STREAM})"
_FILES = r"\b(?:Files|FileChannel)\s*\.\s*(?:{})\s*\("
_OPENINGS = (
    (_NEW, "FileInputStream FileReader RandomAccessFile", ["read"]),
    (_NEW, "Scanner", ["scanned"]),
    (_NEW, "FileOutputStream FileWriter PrintStream PrintWriter Formatter", ["written"]),
    (_FILES, "readAllBytes readAllLines readString lines newBufferedReader newInputStream", ["read"]),
    (_FILES, "open newByteChannel", ["read"]),
    (_FILES, "write writeString newBufferedWriter newOutputStream createFile", ["written"]),
    (_FILES, "delete deleteIfExists", ["existing"]),
    (_FILES, "copy", ["read", "written"]),
    (_FILES, "move", ["existing", "written"]),
)


class Java(Built):
    copy_name = "Main.java"

    @cached_property
    def _javac(self) -> str:
        return self.tool("javac")

    def use_jdk_of(self, java: str) -> None:
        """A javac from elsewhere on the PATH may be of another version. Raises InputError."""
        self._javac = self.tool(str(Path(self.tool(java)).resolve().with_name("javac")))

    def build(self, place: Path, listening: bool) -> list[str]:
        text = self._standing_alone(self._with_our_files())
        others = [HARNESS / "Openings.java"] if "BfsLabFiles." in text else []
        if listening:
            text, classes = with_ears(text, code_of(self.source))
            (place / "Heard.java").write_text(classes, "utf-8")
            others += [place / "Heard.java", HARNESS / "Ears.java"]
        if self.task.function:
            others += [HARNESS / "Caller.java", HARNESS / "Json.java"]
        files = [*self._preview, self.copied(place, text), *map(str, others)]
        quick = ("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none", "-Xmaxerrs", "3", "-nowarn")
        self.compile([self._javac, *quick, "-encoding", "UTF-8", "-cp", ".", "-d", ".", *files], place)
        settings = {"events": MOST_EVENTS, "numbers": MOST_NUMBERS, "heard": HEARD_FILE}
        java = shutil.which("java", path=Path(self._javac).resolve().parent) or self.tool("java")
        flags = [f"-Dbfslab.{name}={value}" for name, value in settings.items()]
        return [java, *_OPTIONS, *self._preview[:1], *flags, "-cp", str(place), *self._entry(place)]

    @cached_property
    def _preview(self) -> list[str]:
        """The flags that a `main` needs if it isn't public and static, or stands outside a class."""
        code = code_of(self.source)
        if self.task.function or _CLASSIC_MAIN.search(code) or not _ANY_MAIN.search(code):
            return []
        told = execute([self._javac, "-version"], "", SECONDS_TO_PREPARE)
        found = re.search(r"javac (?:1\.)?([0-9]+)", told.output + told.errors)
        version = int(found[1]) if found else _NEW_MAIN
        if version < _NEW_MAIN_IN_PREVIEW:
            raise InputError("check.error.old_java", file=self.source.name, version=version)
        return ["--enable-preview", "--release", str(version)] if version < _NEW_MAIN else []

    def _with_our_files(self) -> str:
        source, code = self.source, code_of(self.source)
        own = {*re.findall(r"\b(?:class|record)\s+(\w+)", code)}
        for pattern, names, wrappers in _OPENINGS:
            call = pattern.format("|".join(name for name in names.split() if name not in own) or "(?!)")
            source = with_arguments_wrapped(source, call, *(f"BfsLabFiles.{each}" for each in wrappers))
        if re.search(r"\bFile\b", code) and not re.search(r"\w\s+delete\s*\(", code):
            return source.text.replace(".delete()", ".exists()")  # the same result, and the file stays
        return source.text

    def _standing_alone(self, text: str) -> str:
        """With no package and no public class, any file may hold it. A file system may not take Hangul."""
        code = code_of(self.source)
        text = re.sub(r"^([ \t]*)package\s+[^;\n]+;", r"\1", text, count=1, flags=re.MULTILINE)
        text = re.sub(
            r"\bpublic(?=(?:\s+(?:final|abstract))*\s+(?:class|enum|interface|record)\b)", " " * 6, text
        )
        for number, name in enumerate(re.findall(r"\bclass\s+(\w+)", code)):
            text = text if name.isascii() else re.sub(rf"\b{name}\b", f"Class{number}", text)
        site = self.task.exercise.site
        lacking = {*re.findall(r"\w+", code)} - {*re.findall(r"\b(?:class|record)\s+(\w+)", code)}
        return "".join(
            [site.java, text, *(own for name, own in site.java_classes.items() if name in lacking)]
        )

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
        if not mains and _ANY_MAIN.search(code_of(self.source)):
            mains = [file.stem for file in named]
        if not mains:
            wanted = self.task.exercise.function
            raise InputError(
                f"check.error.no_{'method' if wanted else 'main'}", file=self.source.name, name=wanted
            )
        return [next((name for name in ("Main", self.file.stem) if name in mains), mains[0])]
