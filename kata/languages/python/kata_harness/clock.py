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
        self.clock_ns, self.cpu_before, self.cpu_after = 0, process_time_ns(), 0

    def call(self, function: Callable[..., Any], args: list[Any]) -> Any:
        started = perf_counter_ns()
        try:
            return function(*args)
        finally:
            spent = perf_counter_ns() - started
            self.clock_ns += spent
            # Asking for CPU time costs more than a short call does.
            self.cpu_after = spent > SHORT_NS and process_time_ns()

    def ms(self) -> float:
        if self.clock_ns <= SHORT_NS:
            return self.clock_ns / 1e6
        cpu_ns = (self.cpu_after or process_time_ns()) - self.cpu_before
        return min(self.clock_ns, cpu_ns + cpu_tick_ns()) / 1e6
