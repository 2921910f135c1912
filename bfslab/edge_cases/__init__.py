"""Which inputs catch which mistakes, test sets made of them, and the mistake behind a wrong answer."""
