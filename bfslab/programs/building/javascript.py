"""JavaScript, by Node.js: a script, an ES module, or a judge's function."""

from pathlib import Path

from bfslab.programs.building.built import HARNESS
from bfslab.programs.building.rewritten import Rewritten
from bfslab.programs.building.syntax import Syntax, parts_of
from bfslab.programs.process import stack_size

NODE_FILES = HARNESS / "files.cjs"
# What the function prints is no part of its answer, and the text "4" is not the number.
_CALL = """
;import("node:fs").then((fs) => {{
  const text = fs.readFileSync(0, "utf8").trim();
  globalThis.bfsLabEars?.begin();
  process.stdout.write(String(JSON.stringify({function}({argument}))));
}});
"""


class JavaScript(Rewritten):
    def plain_text(self) -> str:
        text = self.source.text
        return f"//{text[2:]}" if text.startswith("#!") else text

    def build_from(self, place: Path, syntax: Syntax, listening: bool) -> list[str]:
        node, text = self.tool("node"), syntax.changed()
        is_module = {"import_statement", "export_statement"} & {part.type for part in parts_of(syntax.root)}
        self.copy_name = "bfs_lab_copy.mjs" if is_module else "bfs_lab_copy.cjs"
        if self.task.function:
            argument = {0: "text", 1: "JSON.parse(text)"}.get(self.task.arguments, "...JSON.parse(text)")
            text = "console.log = console.error; " + text
            text += _CALL.format(function=self.task.function, argument=argument)
        copy = self.copied(place, text)
        self.compile([node, "--check", copy], place)
        ears = ["--require", str(HARNESS / "ears.cjs")] if listening else []
        return [node, *_deep_stack(), *ears, "--require", str(NODE_FILES), copy]


def _deep_stack() -> list[str]:
    """Node's own limit is some 10,000 calls. Past the system's, it would die with no message."""
    return [f"--stack-size={min(stack_size() * 3 // 4, 64 << 20) >> 10}"] if stack_size() else []
