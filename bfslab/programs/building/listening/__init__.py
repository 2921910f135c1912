"""Rewrites Java, C++ and JavaScript into the copy that listens. Every line keeps its number."""

from bfslab.programs.building.listening.dialects import DIALECTS
from bfslab.programs.building.listening.outline import Outline
from bfslab.programs.building.listening.queues import listen_to_queues
from bfslab.programs.building.listening.statements import Statements
from bfslab.programs.building.syntax import Syntax
from bfslab.programs.heard.sites import Site


def rewritten(syntax: Syntax, with_sites: bool) -> list[Site]:
    """Adds the calls of the language's ears in harness/. Without sites, only its queues are heard."""
    outline = Outline(syntax, DIALECTS[syntax.language])
    inner = listen_to_queues(outline)
    return Statements(outline, inner).sites_of_all() if with_sites else []
