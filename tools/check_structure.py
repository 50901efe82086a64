"""Holds C files to the rules of structured programming: `check_structure.py FILE...`."""

import graphlib
import re
import sys
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

import lizard

MAX_LINES = 50
MAX_DEPTH = 4  # of blocks inside a function's body

_COMMENT_OR_LITERAL = re.compile(r"""//.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")
_FORBIDDEN = re.compile(r"\b(goto|continue|break|malloc|calloc|realloc|alloca|exit|abort|longjmp)\b")
_ARGUMENT_CHECKS = re.compile(r"\{(\s*if \([^;{}]*\)\s+return [^;]*;)*")


def functions(path: Path) -> Iterator[tuple[str, str]]:
    """Yield each function's name and text, less its comments and literals."""
    lines = _COMMENT_OR_LITERAL.sub("", path.read_text()).splitlines()
    for function in lizard.analyze_file(str(path)).function_list:
        yield function.name, "\n".join(lines[function.start_line - 1 : function.end_line])


def faults(text: str) -> Iterator[str]:
    """Yield what is wrong with one function."""
    if text.count("\n") >= MAX_LINES:
        yield f"is longer than {MAX_LINES} lines"
    if max(accumulate((character == "{") - (character == "}") for character in text)) > MAX_DEPTH + 1:
        yield f"is nested deeper than {MAX_DEPTH}"
    for word in _FORBIDDEN.findall(text):
        yield f"uses {word}"
    body = _ARGUMENT_CHECKS.sub("", text, count=1)
    if re.search(r"\breturn\b", re.sub(r"\breturn\b[^;]*;\s*\}\s*\Z", "", body)):
        yield "returns before its end"


def check(paths: list[Path]) -> Iterator[str]:
    calls: dict[str, set[str]] = {}
    for path in paths:
        for name, text in functions(path):
            yield from (f"{path}: {name} {fault}" for fault in faults(text))
            calls.setdefault(name, set()).update(re.findall(r"(\w+)\(", text.partition("{")[2]))
    try:
        graphlib.TopologicalSorter(calls).prepare()
    except graphlib.CycleError as error:
        yield f"recursion: {' <- '.join(error.args[1])}"


if __name__ == "__main__":
    sys.exit("\n".join(check([Path(argument) for argument in sys.argv[1:]])) or None)
