"""Which of a maze's symbols are open, which are walls, and which mark its ends."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain, combinations, permutations

from solvers.text.legend import BLANK, ENDS, Roles, named_roles
from solvers.text.numbers import whole_number
from solvers.text.table import Row

DIGITS = ("0", "1")
EITHER = "01O"  # open beside a wall symbol, and the wall beside an open one
_OPEN = "._-·∙•□◻⬜░"
WALLS = "W#X@*+%█▓■◼⬛🧱"
_MARKS = ("SE", "SG", "AB", "SF", "ST", "SD")  # start and exit
MARK_LETTERS = "".join(_MARKS)
_KNOWN = frozenset(_OPEN + WALLS + EITHER + BLANK + MARK_LETTERS)
_OPEN_SIGNS = (*_OPEN, *EITHER.lower(), "true", "false")
_START_LIKE, _EXIT_LIKE = "SAP@MRIO", "EGFTDX*$."
_UNKNOWN = "\ufffd"
_NO_MARKS = "?()[]{}\\,;\"'`" + BLANK + _UNKNOWN  # these tell of damage
_MOST_SINGLES = 4  # two marks, a lone wall and a lone open cell


def has_open_symbol(text: str) -> bool:
    lowered = text.lower()
    return any(sign in lowered for sign in _OPEN_SIGNS)


def most_open_symbols(text: str) -> int:
    """How often the commonest symbol that may be open occurs."""
    return max(map(text.lower().count, _OPEN_SIGNS))


def counted(rows: list[Row]) -> Counter[str]:
    """In order of first appearance."""
    counts = Counter(chain.from_iterable(row.cells for row in rows))
    return Counter({cell or BLANK: count for cell, count in counts.items()})


def plain(symbol: str) -> str:
    """One character for the spellings of a symbol, such as w and W, or 1, 1.0 and true."""
    if len(symbol) == 1:
        return symbol.upper() if symbol.isascii() else symbol
    if symbol.isdigit():  # cells that ran together
        return _UNKNOWN
    number = {"false": 0, "true": 1}.get(symbol.lower(), whole_number(symbol))
    return str(number) if number in range(10) else _UNKNOWN


def given_roles(options: Mapping[str, str], symbols: Iterable[str]) -> Roles:
    spellings = {symbol: {plain(symbol), plain(symbol).lower()} - {_UNKNOWN} for symbol in symbols}
    if options.get("wall") in DIGITS and not any(options["wall"] in names for names in spellings.values()):
        options = {name: value for name, value in options.items() if name != "wall"}  # a maze without walls
    return named_roles(options, spellings)


def as_walls(rows: list[Row], roles: Mapping[str, str]) -> list[str]:
    """The rows as `.` and `W`."""
    signs = {symbol: "W" if role == "wall" else "." for symbol, role in roles.items()}
    signs[""] = signs.get(BLANK, ".")
    letters = {ord(symbol): sign for symbol, sign in signs.items() if len(symbol) == 1}  # ten times as quick
    return [
        cells.translate(letters) if isinstance(cells, str) else "".join(map(signs.__getitem__, cells))
        for cells in (row.cells for row in rows)
    ]


def usual_roles(counts: Counter[str], given: Roles) -> Roles:
    """The roles that custom gives the other symbols. Those in doubt get none."""
    # A letter that fills much of the board is ground, even if it is A or B.
    rare = [symbol for symbol in counts if counts[symbol] <= max(2, counts.total() / 5)]
    kinds = {plain(symbol) for symbol in rare if symbol not in given}
    pair = next((pair for pair in _MARKS if kinds.issuperset(pair)), _MARKS[0])
    marks = {mark: end for mark, end in zip(pair, ENDS, strict=True) if end not in given.values()}
    marked = {symbol: marks[plain(symbol)] for symbol in rare if plain(symbol) in marks}
    return _with_ground(counts, marked | given)


def roles_by_rarity(counts: Counter[str], given: Roles) -> Roles | None:
    """Symbols that occur once are the ends, if that leaves just open cells and walls."""
    ends = [end for end in ENDS if end not in given.values()]
    singles = [symbol for symbol in counts if counts[symbol] == 1 and symbol not in given]
    singles = [symbol for symbol in singles if plain(symbol) not in _NO_MARKS]
    if len(singles) > _MOST_SINGLES:
        return None
    ways = [
        _with_ground(counts, dict(zip(marks, ends, strict=True)) | given)
        for marks in combinations(sorted(singles, key=_start_first), len(ends))
    ]
    whole = [roles for roles in ways if len(roles) == len(counts) and {"open", "wall"} <= {*roles.values()}]
    return whole[0] if len(whole) == 1 else None


def _start_first(symbol: str) -> tuple[int, bool, str]:
    kind = plain(symbol)
    return (_START_LIKE + kind).index(kind), kind in _EXIT_LIKE, kind if kind.isdigit() else ""


def _with_ground(counts: Counter[str], settled: Roles) -> Roles:
    kinds = {symbol: plain(symbol) for symbol in counts if symbol not in settled}
    ground: Counter[str] = Counter()
    for symbol, kind in kinds.items():
        ground[kind] += counts[symbol]
    lacking = {"open", "wall"} - set(settled.values())
    if len(lacking) == len(ground) == 1 and (len(kinds) == 1 or _UNKNOWN not in ground):
        return settled | dict.fromkeys(kinds, lacking.pop())
    open_symbol, wall = _open_and_wall([kind for kind, _ in ground.most_common() if kind in _KNOWN])
    roles = {open_symbol: "open", wall: "wall"}
    return settled | {symbol: roles[kind] for symbol, kind in kinds.items() if kind in roles}


def _open_and_wall(ground: list[str]) -> tuple[str, str]:
    """The commonest two symbols that go together. A maze has one of each: a third may mark a route."""
    pairs = sorted(permutations(ground, 2), key=lambda pair: (BLANK in pair, sorted(map(ground.index, pair))))
    for open_symbol, wall in pairs:
        if wall in WALLS and open_symbol in _OPEN + EITHER + BLANK:
            return open_symbol, wall
        if wall in EITHER and (open_symbol in _OPEN + BLANK or open_symbol + wall == "01"):
            return open_symbol, wall
    lone = next((symbol for symbol in ground if symbol != BLANK), "".join(ground))
    return ("", lone) if lone in WALLS else (lone, "")
