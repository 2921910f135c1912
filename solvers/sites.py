"""What a judge's site adds to the code that is submitted to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Site:
    python: str = ""  # runs before the code
    java: str = ""  # stands before the code, on its first line
    java_classes: Mapping[str, str] = field(default_factory=dict)  # for code that uses and lacks them
    cpp: str = ""  # stands before the code
    in_class: bool = False  # whether Python's function is a method of Solution


_MODULES = (
    *("typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random"),
    *("statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins"),
)

PLAIN = Site()
LEETCODE = Site(
    python="".join(f"from {name} import *; " for name in _MODULES)
    + f"import {', '.join(_MODULES)}; sys.setrecursionlimit(500_000)",
    java="import java.util.*; import java.util.function.*; import java.util.stream.*; ",
    java_classes={
        "Pair": """
class Pair<K, V> extends java.util.AbstractMap.SimpleEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
}
"""
    },
    cpp="#include <bits/stdc++.h>\nusing namespace std;",
    in_class=True,
)
