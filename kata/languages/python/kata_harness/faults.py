"""Turns what a solution raises into a verdict, a message and a line."""

import re
import sys
from typing import Any, Callable

from .entry import Unloadable
from .preloads import SORTED_NAMES

PYTHON_2_NAMES = ("xrange", "raw_input", "unichr", "maxint", "iteritems", "itervalues", "has_key")

# What solutions use of each newer Python 3, as it appears in an older one's message.
NEWER = {
    10: r"'(pairwise|bit_count)'|^(bisect|insort)\w*\(\) .*'key'|'key' .* (bisect|insort)"
    r"|^zip\(\) takes no keyword|for \|: '(type|NoneType)'|^\s*match .*:$",
    11: r"'(cbrt|exp2|Self)'",
    12: r"'(batched|sumprod)'",
    14: r"'heap(push|pop|ify|replace|pushpop)_max'",
}


def version_advice(error: BaseException) -> str:
    ours = sys.version_info.minor
    words = (error.text or "") if isinstance(error, SyntaxError) else str(error)
    for minor, pattern in NEWER.items():
        if minor > ours and re.search(pattern, words):
            return f". That needs Python 3.{minor} or later, and this is 3.{ours}"
    return ""


def needs_package(name: str) -> str:
    return f". It needs the package {name}. Install it with:\npython3 -m pip install {name}"


def advice(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        return needs_package(error.name)
    if isinstance(error, EOFError):
        return ". There is no standard input: the input comes as the method's arguments"
    quoted = set(str(error).split("'")) if isinstance(error, (NameError, AttributeError)) else set()
    if quoted.intersection(PYTHON_2_NAMES):
        return ". That is Python 2, and this is Python 3"
    if isinstance(error, NameError) and quoted.intersection(SORTED_NAMES):
        return needs_package("sortedcontainers")
    return version_advice(error)


def describe(error: BaseException) -> str:
    if isinstance(error, Unloadable):
        return error.msg
    if isinstance(error, SystemExit):
        return f"Called exit({'' if error.code is None else error.code}). Return the answer instead"
    try:
        words = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:
        words = ""
    return f"{type(error).__name__}: {words}{advice(error)}" if words else type(error).__name__


def place_of(error: BaseException, is_own: Callable[[str], bool]) -> tuple[Any, Any]:
    """The innermost file and line of the learner's own that led to the error, or two Nones."""
    if isinstance(error, SyntaxError) and is_own(error.filename or ""):
        return error.filename, error.lineno
    place: tuple[Any, Any] = None, None
    step = error.__traceback__
    while step:
        if is_own(step.tb_frame.f_code.co_filename):
            place = step.tb_frame.f_code.co_filename, step.tb_lineno
        step = step.tb_next
    return place


def fault_of(error: BaseException, file: str, verdict: str) -> dict[str, Any]:
    verdict = "memory-limit" if isinstance(error, MemoryError) else verdict
    _, line = place_of(error, file.__eq__)
    fault = {"verdict": verdict, "message": describe(error)[:1000]}
    return {**fault, "line": line} if line else fault
