"""The sentence that says how a witness came about."""

from bfslab.programs.following.evidence.admitted import let_through, unmarked
from bfslab.programs.following.evidence.clues import Clues
from bfslab.programs.following.evidence.lost import lost
from bfslab.programs.following.evidence.meals import wrong_meal
from bfslab.programs.following.evidence.starts import unstarted, wrong_start
from bfslab.programs.following.findings import outcome_of, said_of
from bfslab.programs.following.witnesses import WRONG_STEPS, Witness
from solvers.messages import Message, message


def explain(clues: Clues, witness: Witness) -> Message:
    """Names its suspects too."""
    hearing, kind, entry = clues.hearing, witness.kind, witness.entry
    line = hearing.moves[witness.row].line if witness.row < len(hearing.moves) else 0
    values = {"line": line, "cell": witness.place, **witness.values}
    clues.suspects.name(line, 0.2)
    if not entry:
        return said_of("unstarted", unstarted(clues, witness.right and witness.right.place), **values)
    if kind in ("missed", "longer", "stopped"):
        return lost(clues, witness, entry, values)
    if kind in WRONG_STEPS:
        let_through(clues, kind, entry)
    elif kind in ("again", "twice"):
        unmarked(clues, entry)
        clues.suspects.name(line, 0.95)
    elif hearing.ground.has_rounds and (entry.search or kind == "gives_up"):
        if test := wrong_meal(clues, witness, entry):
            said = message(f"finding.{kind}", **values)
            return message("finding.passed_over", said=said, test=outcome_of(test))
    else:
        wrong_start(clues, entry)
    return message(f"finding.{kind}", **values)
