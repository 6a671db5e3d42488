"""Times a solution, as kata/runners/protocol.ts defines `ms`."""

from functools import cache
from time import perf_counter_ns, process_time_ns
from typing import Any, Callable

SHORT_NS = 500_000


@cache
def cpu_tick_ns() -> int:
    started = process_time_ns()
    while (now := process_time_ns()) == started:
        pass
    return now - started


class Stopwatch:
    """Adds up the time of the calls that it makes."""

    def __init__(self) -> None:
        self.clock_ns, self.cpu_before = 0, process_time_ns()

    def call(self, function: Callable[..., Any], args: list[Any]) -> Any:
        started = perf_counter_ns()
        try:
            return function(*args)
        finally:
            ended = perf_counter_ns()
            self.clock_ns += ended - started

    def ms(self) -> float:
        if self.clock_ns <= SHORT_NS:
            return self.clock_ns / 1e6
        return min(self.clock_ns, process_time_ns() - self.cpu_before + cpu_tick_ns()) / 1e6
