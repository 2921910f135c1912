"""Random rows for the tests of islands, spread and fire."""

from solvers.grid import folded


def random_rows(random, mixes, smallest=1, one=""):
    """Symbols from one of the mixes. `one` is put in exactly one cell."""
    height, width = random.randint(smallest, 8), random.randint(smallest, 8)
    symbols = random.choices(random.choice(mixes), k=height * width)
    if one:
        symbols[random.randrange(len(symbols))] = one
    return folded("".join(symbols), width)


def is_rectangle(lines, height, pattern):
    return len(lines) == height and all(pattern.fullmatch(line) for line in lines)
