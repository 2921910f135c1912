"""The gallery of mistakes and boundary inputs, and the search for the mistake behind a wrong answer."""
