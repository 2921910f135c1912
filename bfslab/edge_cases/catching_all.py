"""The practice Catch them all: few and small inputs of one's own that fail every mistake."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from bfslab.edge_cases.rows import Row, RowResult, mistakes_of, our_rows, told_of_mistake
from bfslab.edge_cases.table import Table
from bfslab.model.exercises import exercise_title
from bfslab.model.words import say
from solvers.registry import task_named

Results = Sequence[tuple[Row, RowResult]]


def results_of(table: Table, rows: Iterable[Row]) -> list[tuple[Row, RowResult]]:
    return [(row, result) for row in rows if (result := table.result(row))]


def caught_by(results: Results) -> set[str]:
    return {name for _, result in results for name in result.caught}


def _open_to_visitors(table: Table) -> Results:
    """With no exercise, a visitor's input is under the usual rules."""
    problem, exercise = task_named(table.task)
    rows = (row for row in our_rows(table.task) if exercise or not problem.rules_of(row.given))
    return results_of(table, rows)


def to_catch(table: Table) -> list[str]:
    """Only those that one of our inputs is seen to fail, so that it can be done."""
    caught = caught_by(_open_to_visitors(table))
    return [name for name in mistakes_of(table.task) if name in caught]


def fewest(results: Results, mistakes: Iterable[str]) -> Results:
    """The fewest of these inputs that catch the mistakes, and among those the smallest."""
    wanted, smallest = set(mistakes), dict[frozenset[str], tuple[Row, RowResult]]()
    for row, result in sorted(results, key=lambda pair: size_of([pair])):
        smallest.setdefault(frozenset(result.caught & wanted), (row, result))
    for count in range(len(smallest) + 1):
        covers = [some for some in combinations(smallest.values(), count) if wanted <= caught_by(some)]
        if covers:
            return min(covers, key=size_of)
    return results


def size_of(results: Results) -> int:
    """In characters, without the spaces and line breaks."""
    return sum(len("".join(row.text.split())) for row, _ in results)


def standing(table: Table, language: str) -> tuple[str, list[str]]:
    """A headline, and sentences on how to do better."""
    own, wanted = _own(table), to_catch(table)
    if not own:
        return say(language, "catches.all.begin", count=len(wanted)), [say(language, "catches.all.about")]
    caught, ours = caught_by(own) & set(wanted), fewest(_open_to_visitors(table), wanted)
    values = {"caught": len(caught), "count": len(wanted), "inputs": len(own), "size": size_of(own)}
    headline = say(language, f"catches.all.{'done' if len(caught) == len(wanted) else 'some'}", **values)
    sentences = [say(language, "catches.all.ours", inputs=len(ours), size=size_of(ours))]
    spare = [at + 1 for at in range(len(own)) if caught <= caught_by(own[:at] + own[at + 1 :])]
    sentences += [say(language, "catches.all.spare", number=number) for number in spare[-1:]]
    return headline, sentences


def summary_of(table: Table, language: str) -> list[str]:
    """To hand in. It holds the inputs, so a teacher can try them again."""
    exercise, own, wanted = task_named(table.task)[1], _own(table), to_catch(table)
    if not own:
        return []

    def titles(names: set[str]) -> list[str]:
        return [told_of_mistake(table.task, name, "name", language) for name in wanted if name in names]

    title = exercise_title(table.task, language) if exercise else say(language, f"problem.{table.task}.name")
    lines = [f"BFS Lab · {say(language, 'catches.all.title')} · {title}", standing(table, language)[0]]
    if missed := titles(set(wanted) - caught_by(own)):
        lines.append(say(language, "catches.all.missed", names=missed))
    for number, (row, result) in enumerate(own, 1):
        key = "catches.all.input" if titles(result.caught) else "catches.all.idle"
        lines += [say(language, key, number=number, names=titles(result.caught)), row.text]
    return lines


def _own(table: Table) -> list[tuple[Row, RowResult]]:
    return results_of(table, (row for row in table.rows if row.group == "own"))
