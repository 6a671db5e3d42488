"""Loads the solution, and answers the judge's requests until they end."""

import gc
import io
import os
import sys
from json import dumps, loads
from time import monotonic
from types import ModuleType

from .calls import Calls
from .clock import Stopwatch
from .entry import find_entry
from .faults import fault_of
from .own_modules import import_from
from .preloads import preload, preload_for

BATCH_SECONDS = 0.1
# A case that took this long may have left much behind, such as the cache of an inner function.
GARBAGE_MS = 30


class Prints(io.TextIOBase):
    """The solution's output. Past the part that will be shown, it is only counted."""

    encoding = "utf-8"

    def __init__(self, on_flood):
        self.on_flood, self.buffer = on_flood, sys.stdout.buffer

    def start(self, room, limit):
        self.room, self.left = room, limit

    def fileno(self):
        return 1

    def reconfigure(self, **_):
        pass

    def write(self, text):
        if self.room > 0:
            os.write(1, text[: self.room].encode(errors="replace"))
            self.room -= len(text)
        # Each write counts for something, or a flood of short lines would run out of time first.
        self.left -= len(text) + 4
        if self.left < 0:
            self.on_flood()
        return len(text)


class Server:
    def __init__(self, marker):
        self.marker = marker
        self.requests, self.replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self.prints = Prints(self.report_flood)
        self.entries = {}
        preload()

    def serve(self):
        for line in self.requests:
            request = loads(line)
            (self.run_batch if "inputs" in request else self.load)(request)

    def send(self, reply):
        self.replies.write(f"{self.marker}{dumps(reply)}\n".encode())
        self.replies.flush()

    def report_flood(self):
        frame, fault = sys._getframe(), {"verdict": "output-limit", "message": "Printed too much"}
        while frame and frame.f_code.co_filename != self.file:
            frame = frame.f_back
        self.send({"fatal": {**fault, "line": frame.f_lineno} if frame else fault})
        os._exit(0)

    def start_prints(self, capture):
        sys.stdout = sys.stderr = self.prints
        self.prints.start(self.settings["printsKept"] * capture, self.settings["outputLimit"])

    def entry_in(self, code, names):
        module = sys.modules["solution"] = ModuleType("solution")
        vars(module).update(names, __file__=self.file)
        exec(compile(code, self.file, "exec"), vars(module))
        return find_entry(module, self.settings["plan"])

    def load(self, request):
        if request["counted"]:
            return self.load_copy(request)
        self.settings, self.file = request, request["file"]
        import_from(request["moduleFolders"])
        self.start_prints(True)
        try:
            preload_for(request["source"], request["nodeClass"])
            self.entries[False] = self.entry_in(request["source"], {})
        except BaseException as error:
            return self.send({"fatal": fault_of(error, self.file, "compile-error")})
        gc.freeze()
        self.send({"done": True})

    def load_copy(self, request):
        """The copy counts steps, or records them for a trace."""
        if "traceLimits" in request:
            from .tracing import Recorder as Copy
        else:
            from .counting import CountingCopy as Copy
        self.start_prints(False)
        try:
            setting = request.get("traceLimits") or request["stepCap"]
            self.copy = Copy(self.settings["source"], self.file, setting)
            self.entries[True] = self.entry_in(self.copy.tree, self.copy.globals)
        except BaseException:
            return self.send({"done": True, "refused": True})
        self.send({"done": True, "blocks": self.copy.finish_loading()})

    def run_one(self, entry, calls, warm_ups):
        calls, watch = Calls(self.settings["plan"], calls), Stopwatch()
        try:
            for _ in range(warm_ups):
                calls.answer(entry, watch)
                watch = Stopwatch()
            outcome = {"answer": calls.answer(entry, watch)}
        except BaseException as error:
            outcome = {"fault": fault_of(error, self.file, "runtime-error")}
        return {**outcome, "ms": watch.ms()}

    def run_batch(self, request):
        until = monotonic() + BATCH_SECONDS
        for calls in request["inputs"]:
            self.start_prints(request["capture"])
            if request["timed"]:
                gc.disable()  # Its passes over all live objects would look like growth.
            outcome = self.run_one(self.entries[request["counted"]], calls, request["warmUps"])
            gc.enable()
            if request["counted"]:
                outcome["counts"] = self.copy.take()
            self.send(outcome)
            if outcome["ms"] > GARBAGE_MS:
                gc.collect()
            if monotonic() > until:
                break
        self.send({"done": True})
