"""Notes the steps of a solution, as `Recording` in kata/languages/trace.ts."""

import ast
import functools
import sys
from array import array
from collections import deque
from dis import findlinestarts
from inspect import CO_OPTIMIZED, getargs, getcallargs
from itertools import count, islice
from json import dumps
from queue import PriorityQueue, Queue
from types import ModuleType, SimpleNamespace
from typing import Any, Callable, Iterator, Optional

from .subscripts import BASE, INDEX, Instrumenter

KINDS: list[tuple[Any, str]] = [
    (tuple, "tuple"),
    (deque, "queue"),
    ((set, frozenset), "set"),
    ((list, bytearray, array), "list"),
]
NAMED = ("object", "call")
# Python turns no integer of more than 4,300 digits into text.
MOST_BITS = 800


class Cut(BaseException):
    """Not an `Exception`, which the solution might catch."""


def plain_text(value: Any, most: int) -> Optional[str]:
    """A value that holds no others, as source code. None for any other."""
    if isinstance(value, str):
        return dumps(value if len(value) <= most else value[:most] + "…", ensure_ascii=False)
    if isinstance(value, int) and value.bit_length() > MOST_BITS:
        return f"an int of {value.bit_length()} bits"
    if value is None or isinstance(value, (int, float, complex, range, bytes)):
        return repr(value)[:most]
    return "function" if callable(value) else None


def contents_of(value: Any) -> tuple[str, Any, Any]:
    """Its kind, its keys if it has any, and its items. No method of the solution's is run."""
    if isinstance(value, Queue):
        return "heap" if isinstance(value, PriorityQueue) else "queue", None, value.queue
    if isinstance(value, dict):
        return "map", value.keys(), value.values()
    for types, kind in KINDS:
        if isinstance(value, types):
            return kind, None, value
    owner = type(value)
    if owner.__module__.startswith("sortedcontainers"):
        return "list", None, value
    try:
        fields = dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        slots = getattr(owner, "__slots__", ())
        fields = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    return "object", fields.keys(), fields.values()


def variables_of(frame: Any) -> dict[str, Any]:
    """Its own, and the globals that it mentions."""
    used = {
        name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals
    }
    return {
        name: value
        for name, value in {**frame.f_locals, **used, **frame.f_locals}.items()
        if not callable(value) and not isinstance(value, ModuleType) and name.isidentifier()
    }


class Recorder:
    """A copy of the solution for the server, with the same members as a `CountingCopy`."""

    def __init__(self, source: str, file: str, limits: dict[str, int]) -> None:
        self.file, self.limits, instrumenter = file, limits, Instrumenter()
        self.tree = ast.fix_missing_locations(instrumenter.visit(ast.parse(source, file)))
        self.globals = {BASE: self.base, INDEX: self.index}
        self.subscripts = instrumenter.subscripts
        # `cache` and `lru_cache` both wrap a function in this class, whose hits run no Python.
        self.make_cache = vars(functools)["_lru_cache_wrapper"]
        vars(functools)["_lru_cache_wrapper"] = self.make_recording_cache
        # By call: its latest step. By call and subscript: the access that awaits its indices.
        self.latest: dict[Any, dict[str, Any]] = {}
        self.open: dict[Any, dict[str, Any]] = {}
        self.recording: dict[str, Any] = {"steps": [], "calls": {}}
        self.new_ids, self.characters = count(), 0
        # By `id`. Each holds its value too, so that no later value gets the same `id`.
        self.known: dict[int, tuple[int, Any]] = {}
        self.last_json: dict[int, str] = {}
        self.raising: Any = None

    def finish_loading(self) -> None:
        sys.settrace(self.on_call)

    def take(self) -> list[Any]:
        return [{**self.recording, "subscripts": self.subscripts}]

    def id_of(self, value: Any) -> int:
        if id(value) not in self.known:
            self.known[id(value)] = next(self.new_ids), value
        return self.known[id(value)][0]

    def stack_from(self, frame: Any) -> Iterator[Any]:
        while frame:
            if id(frame) in self.known:
                yield frame
            frame = frame.f_back

    def snapshot(self, frame: Any, step: dict[str, Any], result: tuple[Any, ...]) -> None:
        """Reads all that the calls on the stack can reach, and keeps what has changed."""
        reached: list[Any] = []
        seen, most = set(), self.limits["items"]

        def value_of(value: Any) -> Any:
            text = (
                str(value)
                if type(value) is int and -1e18 < value < 1e18
                else plain_text(value, most)
            )
            if text is not None:
                return text
            if id(value) not in seen:
                if len(reached) >= self.limits["structures"]:
                    return "…"
                seen.add(id(value))
                reached.append(value)
            return self.id_of(value)

        def keep(owner: Any, name: str, kind: str, keys: Any, items: Any) -> None:
            structure: dict[str, Any] = {"kind": kind, "type": name, "size": len(items)}
            structure["items"] = [value_of(item) for item in islice(items, most)]
            if keys is not None:
                structure["keys"] = list(
                    map(str if kind in NAMED else value_of, islice(keys, most))
                )
            number, json = self.id_of(owner), dumps(structure, separators=(",", ":"))
            self.characters += len(json)
            if self.last_json.get(number) != json:
                step["changes"][number], self.last_json[number] = structure, json

        for value in result:
            step["value"] = value_of(value)
        for open_frame in self.stack_from(frame):
            variables = variables_of(open_frame)
            keep(open_frame, "", "call", variables.keys(), variables.values())
        for value in reached:
            keep(value, type(value).__name__, *contents_of(value))

    def record(self, event: str, frame: Any, *result: Any) -> dict[str, Any]:
        steps = self.recording["steps"]
        for limit, used in ("steps", len(steps)), ("characters", self.characters):
            if used >= self.limits[limit]:
                self.recording["cut"] = limit
                raise Cut()
        step = {"event": event, "line": frame.f_lineno, "call": self.id_of(frame), "changes": {}}
        self.snapshot(frame, step, result)
        steps.append(step)
        self.latest[step["call"]] = step
        return step

    def enter(self, frame: Any, **more: bool) -> None:
        code, parent = frame.f_code, next(self.stack_from(frame), None)
        last_line = max(line or 0 for _, line in findlinestarts(code))
        self.recording["calls"][self.record("call", frame)["call"]] = {
            "name": code.co_name,
            "parameters": [name for name in getargs(code).args if name != "self"],
            "parent": parent and self.id_of(parent),
            "lines": [code.co_firstlineno, last_line],
            **more,
        }

    def make_recording_cache(self, function: Callable[..., Any], *settings: Any) -> Any:
        cached = self.make_cache(function, *settings)
        if getattr(getattr(function, "__code__", None), "co_filename", None) != self.file:
            return cached

        def call(*args: Any, **keywords: Any) -> Any:
            misses = cached.cache_info().misses
            result = cached(*args, **keywords)
            if cached.cache_info().misses == misses and self.running_call() is not None:
                self.cache_hit(function, args, keywords, result)
            return result

        vars(call).update(cache_info=cached.cache_info, cache_clear=cached.cache_clear)
        return call

    def cache_hit(self, function: Any, args: Any, keywords: Any, result: Any) -> None:
        """No frame is made for it, so a stand-in has the arguments."""
        frame = SimpleNamespace(
            f_code=function.__code__,
            f_lineno=function.__code__.co_firstlineno,
            f_locals=getcallargs(function, *args, **keywords),
            f_globals={},
            f_back=sys._getframe(),
        )
        self.enter(frame, cached=True)
        self.record("return", frame, result)

    def running_call(self) -> Optional[int]:
        frame = next(self.stack_from(sys._getframe()), None)
        return frame and self.id_of(frame)

    def known_value(self, value: Any) -> Any:
        """An object that no step has seen has no id yet."""
        text = plain_text(value, self.limits["items"])
        return self.known.get(id(value), "…")[0] if text is None else text

    def base(self, subscript: int, value: Any) -> Any:
        """`a[i]` runs as `base(0, a)[index(0, i)]`."""
        call = self.running_call()
        access = {"subscript": subscript, "target": self.known_value(value), "at": []}
        self.open[call, subscript] = access
        accesses = self.latest.get(call, {}).setdefault("accesses", [])
        if len(accesses) < self.limits["items"]:
            accesses.append(access)
            self.characters += len(str(access))
        return value

    def index(self, subscript: int, value: Any) -> Any:
        access = self.open.get((self.running_call(), subscript), {"at": []})
        access["at"].append(self.known_value(value))
        return value

    def on_call(self, frame: Any, event: str, arg: Any) -> Any:
        code = frame.f_code
        # A lambda, a comprehension and the body of a class are part of their line.
        if (
            code.co_filename != self.file
            or code.co_name[0] == "<"
            or not code.co_flags & CO_OPTIMIZED
        ):
            return None
        # A generator is called again each time that it goes on.
        if id(frame) not in self.known:
            self.enter(frame)
        return self.on_event

    def on_event(self, frame: Any, event: str, arg: Any) -> Any:
        if event == "line":
            self.record("line", frame)
        elif event == "exception" and arg[0] not in (StopIteration, GeneratorExit):
            message = f"{arg[0].__name__}: {arg[1]}"
            self.record("throw", frame)["value"] = message[: self.limits["items"]]
        # Python also reports a return from a call that raised.
        elif event == "return" and self.raising is not frame:
            self.record("return", frame, arg)
        self.raising = frame if event == "exception" else None
        return self.on_event
