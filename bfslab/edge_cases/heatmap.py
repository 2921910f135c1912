"""What the browser is sent to draw inputs against mistakes. assets/player/catches.d.ts describes it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bfslab.edge_cases.catching_all import caught_by, results_of, standing, summary_of, to_catch
from bfslab.edge_cases.endings import worded
from bfslab.edge_cases.own_inputs import Entry
from bfslab.edge_cases.rows import Group, Row, mistakes_of, our_rows, told_of_mistake
from bfslab.edge_cases.table import Table
from bfslab.model.links import query_of
from bfslab.model.titles import player_words, rule_title, rule_titles
from bfslab.model.words import explain, say
from bfslab.scene.palette import COLORS
from solvers.analysis.catching import Ending, Verdict, met_by
from solvers.analysis.keeping import KEEPS_VISITED
from solvers.messages import InputError
from solvers.registry import task_named
from solvers.several import puzzles_in

# The fill, the sign and its color. What a judge would reject is dark, so that it stands out in grey too.
_LOOKS = {
    Ending.UNFIT: ("page", "", "page"),
    Ending.PASS: ("open", "✓", "faint"),
    Ending.WASTE: ("open", "✓+", "muted"),
    Ending.STOPPED: ("faint", "?", "digit"),
    Ending.WRONG: ("alarm", "✕", "page"),
    Ending.CRASH: ("ink", "!", "page"),
    Ending.TIME_OUT: ("broken", "∞", "white"),
}
_WORDS = ("label", "hint", "copy", "open", "open_right", "remove", "removed", "undo", "running")
_PLAYER_WORDS = ("loading_failed", "code.copied", "code.selected", "round.summary", "round.copy")


def heatmap_of(table: Table, language: str, practicing: bool) -> dict[str, Any]:
    mistakes = to_catch(table) if practicing else [*mistakes_of(table.task)]
    return _Heatmap(table, language, mistakes).payload(practicing)


@dataclass
class _Heatmap:
    table: Table
    language: str
    mistakes: list[str]

    def say(self, key: str, **values: Any) -> str:
        return say(self.language, f"catches.{key}", **values)

    def payload(self, practicing: bool) -> dict[str, Any]:
        table, language = self.table, self.language
        problem = task_named(table.task)[0]
        names: tuple[Group, ...] = ("own",) if practicing else ("sample", "own", "mistake", "boundary")
        headline, about = standing(table, language) if practicing else self._headline()
        shared, words = player_words(problem.name, language), {name: self.say(name) for name in _WORDS}
        if not mistakes_of(table.task):
            headline, about = self.say("no_mistakes.headline"), [self.say("no_mistakes.about")]
            words["hint"] = self.say("no_mistakes.hint")
        return {
            "task": table.task,
            "problem": problem.name,
            "busy": table.busy,
            "held": table.held,
            "adding": table.adding,
            "headline": self.say("running") if practicing and table.busy else headline,
            "about": about,
            "summary": summary_of(table, language) if practicing and not table.busy else [],
            "columns": [*map(self._column, self.mistakes)],
            "groups": [group for name in names if (group := self._group(name))["rows"] or practicing],
            "looks": [
                {"fill": fill, "sign": sign, "ink": ink, "name": self.say(f"ending.{ending.name.lower()}")}
                for ending, (fill, sign, ink) in _LOOKS.items()
            ],
            "words": words | {key: shared[key] for key in _PLAYER_WORDS},
            "colors": COLORS,
        }

    def _column(self, mistake: str) -> dict[str, str]:
        told = partial(told_of_mistake, self.table.task, mistake, language=self.language)
        return {"id": mistake, "name": told("name"), "why": told("why")}

    def _rows(self, group: Group) -> list[Row]:
        """The judge's own samples take the place of ours."""
        own = [row for row in self.table.own if isinstance(row, Row) and row.group == group]
        return own or [row for row in our_rows(self.table.task) if row.group == group]

    @property
    def _has_judges_samples(self) -> bool:
        return any(entry["isSample"] for entry in self.table.held)

    def _score(self, rows: list[Row]) -> dict[str, int] | None:
        """Of the mistakes that these rows can be said to pass or catch, once all have been run."""
        results = results_of(self.table, rows)
        caught = caught_by(results) & set(self.mistakes)
        worst = (max((one.verdicts[name].ending for _, one in results), default=0) for name in self.mistakes)
        passing = sum(ending in (Ending.PASS, Ending.WASTE) for ending in worst)
        if len(results) < len(rows) or not (caught or passing):
            return None
        return {"caught": len(caught), "passing": passing, "count": len(caught) + passing}

    def _headline(self) -> tuple[str, list[str]]:
        if not (score := self._score(self._rows("sample"))):
            return self.say("label"), []
        whose = "judge" if self._has_judges_samples else "ours"
        about = [] if self._has_judges_samples else [self.say("paste_samples")]
        return self.say(f"headline.{whose}", **score), about

    def _group(self, group: Group) -> dict[str, Any]:
        table = self.table
        own = [
            self._own_row(row, entry)
            for row, entry in zip(table.own, table.held, strict=True)
            if group == ("sample" if entry["isSample"] else "own")
        ]
        for number, row in enumerate(own, 1):
            row["name"] = f"{number}. {row['name']}"
        rows = own or [self._row(row) for row in self._rows(group)]
        title = self.say("group.judge" if group == "sample" and own else f"group.{group}")
        score = None if group == "mistake" else self._score(self._rows(group))
        said = self.say("score", **score) if score else "" if rows else self.say("none_yet")
        return {"id": group, "title": title, "score": said, "rows": rows}

    def _own_row(self, row: Row | InputError, entry: Entry) -> dict[str, Any]:
        if isinstance(row, Row):
            return self._row(row) | {"entry": entry}
        text, why = entry["text"], explain(row, self.language)
        return {"name": _preview(text), "text": text, "why": why, "cells": [], "links": [], "entry": entry}

    def _row(self, row: Row) -> dict[str, Any]:
        language, result, setup = self.language, self.table.result(row), row.setup()
        boundary = row.case if row.group == "boundary" else None
        name = boundary.say(language, "name") if boundary else _preview(row.text)
        if not (boundary or row.task == self.table.task) and setup.problem.rules_of(setup.puzzle):
            name = f"{self._whose(row)}: {name}"
        drawn = {
            "name": name,
            "isNamed": bool(boundary),
            "text": row.text,
            "whose": self._whose(row),
            "why": boundary.say(language, "why") if boundary else "",
            "links": [query_of(row.setup(case), language) for case in range(len(puzzles_in(row.given)))],
        }
        if not result:
            return drawn | {"cells": [], "step": "end", "answer": self.say("running"), "isPending": True}
        cells = [self._cell(row, name, result.verdicts[name]) for name in self.mistakes]
        answer = self.say("answer", answer=worded(setup.exercise, result.wanted))
        return drawn | {"cells": cells, "step": str(result.step), "answer": answer}

    def _cell(self, row: Row, mistake: str, verdict: Verdict) -> dict[str, Any]:
        setup = row.setup(verdict.case)
        printed = "" if verdict.output is None else worded(setup.exercise, verdict.output)
        is_flood = verdict.ending == Ending.TIME_OUT and not verdict.steps
        key = "flood" if is_flood else verdict.ending.name.lower()
        says = self.say(f"verdict.{key}", printed=printed, steps=verdict.steps, right=verdict.right_steps)
        if verdict.ending == Ending.UNFIT:
            return {"look": verdict.ending, "says": says}
        if len(puzzles_in(row.given)) == 1:
            says = self.say("keeping.one_case") if mistake == KEEPS_VISITED else says
        elif verdict.ending != Ending.PASS:
            says = self.say("in_case", number=verdict.case + 1, verdict=says)
        if mistake == KEEPS_VISITED:  # a page plays one case, and there it does no harm
            return {"look": verdict.ending, "says": says, "case": verdict.case, "link": {}}
        compared = replace(setup, puzzle=met_by(setup.problem, mistake, setup.puzzle)).comparing(mistake)
        link = {"solver": compared.solver, "compare": mistake, **setup.problem.rules_of(compared.puzzle)}
        return {"look": verdict.ending, "says": says, "case": verdict.case, "link": link}

    def _whose(self, row: Row) -> str:
        """The judge that the input and the answer are for, or else the rules that are not the usual ones."""
        setup, language = row.setup(), self.language
        if setup.exercise:
            return say(language, f"exercise.{row.task}.judge")
        problem = setup.problem
        return ", ".join(
            f"{rule_title(problem, rule, language)}: {rule_titles(problem, rule, language)[value]}"
            for rule, value in problem.rules_of(setup.puzzle).items()
        )


def _preview(text: str) -> str:
    return " / ".join(text[:80].splitlines())
