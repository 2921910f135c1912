"""Ways to write a grid of symbols, to dress a text, and to save it. Each picks its details at random."""

import json

from solvers.hide_and_seek.moves import MAX_POSITION
from solvers.hide_and_seek.puzzle import Chase
from solvers.maze.puzzle import Maze
from solvers.shark.puzzle import Sea


def delimited(sign, quote=""):
    return lambda grid: "\n".join(sign.join(f"{quote}{cell}{quote}" for cell in row) for row in grid)


def packed(grid):
    return ["".join(row) for row in grid]


LINE_LAYOUTS = [*map(delimited, ("", " ", "  ", ",", ", ", ";", "\t")), delimited(",", '"')]
CODE_LAYOUTS = [
    json.dumps,
    lambda grid: json.dumps(grid, indent=2),
    lambda grid: f"board = {grid!r}",
    lambda grid: "int b[][] = {\n" + "".join(f"  {{{', '.join(row)}}},\n" for row in grid) + "};",
    lambda grid: json.dumps("\n".join(packed(grid))),
    lambda grid: f"rows = {packed(grid)!r}",
    lambda grid: "String s = " + " +\n".join(f'"{row}\\n"' for row in packed(grid)) + ";",
    lambda grid: 'text = """\n' + "\n".join(packed(grid)) + '\n"""',
]
FRAMES = [
    "{}",
    "\n\n{}\n\n",
    "예제 입력 1 복사\n{}\n예제 출력 1 복사\n12\n",
    "Sample Input 2\n{}\n\nSample Output 2\n-1",
    "My program fails here\n```\n{}\n```\nWhat is wrong?",
    "Homework for week 12\n\n{}\n",
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp949"]


def saved(text, random):
    text = random.choice(FRAMES).format(text)
    return text.replace("\n", random.choice(["\n", "\r\n", "\r"])).encode(random.choice(ENCODINGS))


def laid_out(grid, size_line, random):
    if random.random() < 0.4:
        return random.choice(CODE_LAYOUTS)(grid)
    lines = [size_line] * random.randrange(2) + random.choice(LINE_LAYOUTS)(grid).split("\n")
    indent, tail = random.choice(["", "    "]), random.choice(["", " "])
    return random.choice(["\n", "\n\n"]).join(indent + line + tail for line in lines)


def random_maze(random, smallest=1):
    height, width = random.randint(smallest, 7), random.randint(smallest, 7)
    cells = [(row, column) for row in range(height) for column in range(width)]
    ends = random.choice([(cells[0], cells[-1]), random.choices(cells, k=2), [random.choice(cells)] * 2])
    density = random.random()
    walls = {cell for cell in cells if cell not in ends and random.random() < density}
    rows = ("".join(".W"[(row, column) in walls] for column in range(width)) for row in range(height))
    return Maze(tuple(rows), *ends)


def random_sea(random, smallest=1):
    side = random.randint(smallest, 12)
    numbers = random.choices(random.choice([range(7), range(2), [0]]), k=side * side)
    numbers[random.randrange(len(numbers))] = 9
    return Sea(tuple(tuple(numbers[start : start + side]) for start in range(0, len(numbers), side)))


def random_chase(random):
    return Chase(*(random.randint(0, random.choice([9, 999, MAX_POSITION])) for _ in range(2)))


def maze_grid(maze, random):
    """The maze's cells in some pair of symbols, and the options that say where its ends are."""
    symbols = dict(zip(".W", random.choice([".W", ".w", ".#", ".X", "01", "10", "0#"]), strict=True))
    ends = {"start": "{},{}".format(*maze.start), "exit": "{},{}".format(*maze.exit)}
    return [[symbols[cell] for cell in row] for row in maze.rows], ends


def sea_grid(sea):
    return [list(map(str, row)) for row in sea.rows]


def chase_text(chase, random):
    number = random.choice(["{}", "{:,}", "{}.0", "{:.6e}"])
    form = random.choice(
        ["{n} {k}", "{n}\n{k}", "{n}, {k}", "K = {k}\nN = {n}", "K;N\n{k};{n}", "({n}, {k})"]
    )
    return form.format(n=number.format(chase.n), k=number.format(chase.k))
