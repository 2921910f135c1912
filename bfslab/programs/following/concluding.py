"""The one thing to say of a failed run, with the lines to look at."""

from dataclasses import replace

from bfslab.programs.following import endings, printing
from bfslab.programs.following.calls import recursions
from bfslab.programs.following.evidence.admitted import unmarked, wrong_visit
from bfslab.programs.following.evidence.clues import Clues
from bfslab.programs.following.evidence.explaining import explain
from bfslab.programs.following.evidence.starts import unstarted
from bfslab.programs.following.findings import Finding, said_of
from bfslab.programs.following.hearing import Hearing
from bfslab.programs.following.inquiry import Inquiry
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.following.suspects import END
from bfslab.programs.following.witnesses import WRONG_STEPS, Witness
from solvers.messages import message
from solvers.search import Needs


def finding_of(inquiry: Inquiry, run: ProgramRun, close_up: Hearing | None = None) -> Finding:
    """`close_up` is the same run, with its details at the witness."""
    clues = Clues(close_up or inquiry.hearing, inquiry.others, inquiry.neighbors)
    suspects, outline = clues.suspects, clues.outline
    if run.is_after_debugging:
        prints = [each.number for each in inquiry.hearing.record.judged("print")]
        suspects.name_sites({*prints} - {*prints[-1:]} or prints, 2)
        found = replace(run.ending, search=inquiry.soundness)
    elif inquiry.witness:
        found = _witnessed(inquiry.witness, inquiry.hearing, clues)
        suspects.name(endings.crash_line(run.source, run.errors), 0.75)
    elif run.verdict == "crash":
        found = _crash(inquiry, run, clues)
    elif run.verdict == "wrong-answer":
        found = _never_started(inquiry, run, clues) or _printed(inquiry, run, clues)
    else:
        found = run.ending
        endings.trace_the_spin(suspects, clues.record)
    for hearing, witness in () if inquiry.witness else inquiry.convicted[:1]:
        explain(other := Clues(hearing, inquiry.others, inquiry.neighbors), witness)
        suspects.add(other.suspects, 1.1)
    suspects.name_sites(outline.shared_rows, 1.2)
    for line in outline.idle_lines(run.source):
        suspects.name(line, 1)
    return replace(found, lines=suspects.likeliest() or found.lines)


def _witnessed(witness: Witness, hearing: Hearing, clues: Clues) -> Finding:
    entry = witness.entry and clues.hearing.tree.by_row.get(witness.entry.row, witness.entry)
    said, step = explain(clues, replace(witness, entry=entry)), None
    if right := witness.right:
        step = hearing.right.moves[(witness.kind in WRONG_STEPS and right.popped) or right.row].line
    return Finding(witness.kind, witness.row, said, witness.place, "wrong", right_step=step)


def _crash(inquiry: Inquiry, run: ProgramRun, clues: Clues) -> Finding:
    hearing, suspects, status = clues.hearing, clues.suspects, clues.hearing.trial.execution.status
    if leaving := endings.exit_in(hearing.record, status):
        suspects.name(leaving.site.line, 2)
        said = message("finding.exit", line=leaving.site.line, status=status)
        return replace(run.ending, kind="exit", said=said, search=inquiry.soundness)
    suspects.cleared |= {*clues.outline.pops}
    endings.trace_the_crash(
        suspects, hearing.record, clues.outline, endings.crash_line(run.source, run.errors)
    )
    pops = hearing.tree.pops if hearing.moves and hearing.record.is_whole else []
    return replace(run.ending, place=hearing.tree.name(pops[-1]) if pops else None)


def _never_started(inquiry: Inquiry, run: ProgramRun, clues: Clues) -> Finding | None:
    """Only of a program that has a search, no part of which ran."""
    hearing, pops, functions = clues.hearing, clues.outline.pops, recursions(clues.sites)
    calls = [at for at, site in enumerate(clues.sites) if site.kind == "enter" and site.function in functions]
    # The details of a case's last pop are heard after the next case has begun.
    has_run = hearing.record.of_all(calls if run.case else pops + calls)
    if hearing.moves or run.raw or not (pops or calls or clues.others) or has_run:
        return None
    entries = hearing.right.entries if run.task.problem.has_board else []
    needed = [each for each in entries if each.children]
    place = next((each.place for each in needed + entries), None)
    test = unstarted(clues, place)
    is_never = not clues.others and not any(each.record.of_all(pops + calls) for each in inquiry.all_others)
    must = bool(needed) and hearing.ground.search.needs is not Needs.GOAL and run.expected != -1
    if not (is_never or must):
        printing.trace_the_output(clues.suspects, hearing, 1 if test else 1.2)
    return Finding(
        "no_search", 0, said_of("no_search", test), place, "wrong" if is_never or must else "unknown"
    )


def _printed(inquiry: Inquiry, run: ProgramRun, clues: Clues) -> Finding:
    hearing, suspects, stored = clues.hearing, clues.suspects, inquiry.stored
    if hearing.moves and (order := printing.wrong_order(hearing)):
        wrong_visit(clues, hearing.tree.by_row[hearing.moves[order[0]].link])
        return Finding("order", *order, hearing.moves[order[0]].place, "wrong")
    search = "unknown" if inquiry.soundness != "right" or _needs_more(run) else inquiry.soundness
    if inquiry.ruling(hearing).is_certified:
        printing.clear_the_search(suspects, clues.neighbors)
    if wrong := inquiry.misstored:
        suspects.follow(wrong.store, 1.3)
        place, least, base = hearing.tree.name(wrong.entry), wrong.entry.distance, stored[0].offset
        values = {"line": wrong.store.site.line, "value": wrong.store.numbers[0], "right": least + base}
        said = message("finding.stored_from" if base else "finding.stored", cell=place, least=least, **values)
        found = Finding("stored", wrong.entry.row, said, place)
    elif twice := inquiry.taken_twice:
        unmarked(clues, twice, 1.1)
        place = hearing.tree.name(twice)
        said = message("finding.twice", line=hearing.line_of(twice), cell=place)
        found = Finding("twice", twice.row, said, place)
    else:
        suspects.cleared |= {each.store.number for each in stored if each.entry.parent and len(stored) > 2}
        said = message(
            "finding.printed_right" if search == "right" else "finding.printed", **run.ending.said.values
        )
        found = replace(run.ending, said=printing.what_it_equals(hearing, inquiry.all_others) or said)
    printing.trace_the_output(suspects, hearing)
    for spread in () if hearing.moves else clues.outline.spreads:
        suspects.trace_guards(spread, END, 0.7)
    return replace(found, search=search)


def _needs_more(run: ProgramRun) -> bool:
    """Whether the output needs more than a certificate covers, as a count of routes does."""
    got, wanted = run.output.split(), str(run.expected).split()
    return run.tree.ground.search.needs is Needs.GOAL and len(wanted) > 1 and got[:1] == wanted[:1]
