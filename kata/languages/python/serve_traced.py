"""Starts a harness like serve.py's, for one input, whose outcome also holds a recording."""

import functools
import sys
from typing import Any, Callable

from kata_harness.deep_stack import run_on_deep_stack
from kata_harness.server import Server
from kata_harness.subscripts import BASE, INDEX, instrumented
from kata_harness.tracing import Recorder


def record_cache_hits(recorder: Recorder) -> None:
    """`cache` and `lru_cache` both wrap a function in this class, whose hits run no Python."""
    make_cache = functools._lru_cache_wrapper  # type: Any

    def make_recording_cache(function: Callable[..., Any], *settings: Any) -> Any:
        cached = make_cache(function, *settings)
        if getattr(getattr(function, "__code__", None), "co_filename", None) != recorder.file:
            return cached

        def call(*args: Any, **keywords: Any) -> Any:
            misses = cached.cache_info().misses
            result = cached(*args, **keywords)
            if cached.cache_info().misses == misses and recorder.running_call() is not None:
                recorder.cache_hit(function, args, keywords, result)
            return result

        vars(call).update(cache_info=cached.cache_info, cache_clear=cached.cache_clear)
        return call

    vars(functools)["_lru_cache_wrapper"] = make_recording_cache


class TracingServer(Server):
    def entry_in(self, code: Any, names: dict[str, Any]) -> Any:
        self.recorder = recorder = Recorder(self.file, self.settings["traceLimits"])
        record_cache_hits(recorder)
        tree, self.subscripts = instrumented(code, self.file)
        return super().entry_in(tree, {**names, BASE: recorder.base, INDEX: recorder.index})

    def run_one(self, signature: Any, entry: Any, args: Any) -> Any:
        if isinstance(entry, dict):
            encode, decode = entry["encode"], entry["decode"]
            entry = lambda value: decode(encode(value))  # noqa: E731
        sys.settrace(self.recorder.on_call)
        try:
            outcome = super().run_one(signature, entry, args)
        finally:
            sys.settrace(None)
        return {**outcome, "recording": {**self.recorder.recording, "subscripts": self.subscripts}}


run_on_deep_stack(TracingServer(sys.argv.pop()).serve)
