"""What the builds of Java, C++ and JavaScript share: tree-sitter makes their copy that listens."""

from abc import abstractmethod
from contextlib import suppress
from pathlib import Path

from bfslab.programs.building.built import Built
from bfslab.programs.building.listening import rewritten
from bfslab.programs.building.syntax import Syntax
from bfslab.programs.sources import language_of
from solvers.messages import InputError


class Rewritten(Built):
    @abstractmethod
    def plain_text(self) -> str:
        """As it is judged, with every line at its number. Raises InputError."""

    @abstractmethod
    def build_from(self, place: Path, syntax: Syntax, listening: bool) -> list[str]:
        """As `build`, of the text with the syntax's changes."""

    def build(self, place: Path, listening: bool) -> list[str]:
        if not listening:
            return self.build_from(place, self.syntax_of(self.plain_text()), listening)
        # The rewriter knows no types and expands no macros, so a site may not compile. Its queues still do.
        with suppress(InputError, RecursionError):
            return self._listening(place, with_sites=True)
        return self._listening(place, with_sites=False)

    def syntax_of(self, text: str) -> Syntax:
        return Syntax(language_of(self.source), text)

    def _listening(self, place: Path, with_sites: bool) -> list[str]:
        syntax = self.syntax_of(self.plain_text())
        self.sites = rewritten(syntax, with_sites)
        return self.build_from(place, syntax, listening=True)
