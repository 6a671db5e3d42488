"""Starts a harness like serve.py's, whose outcomes also hold a recording of the run."""

import sys

from kata_harness.deep_stack import run_on_deep_stack
from kata_harness.server import Server
from kata_harness.subscripts import subscripts_in
from kata_harness.tracing import Recorder


class TracingServer(Server):
    def run_one(self, signature, entry, args):
        recorder = Recorder(self.file, self.settings["traceLimits"])
        if isinstance(entry, dict):
            encode, decode = entry["encode"], entry["decode"]
            entry = lambda value: decode(encode(value))
        sys.settrace(recorder.on_call)
        try:
            outcome = super().run_one(signature, entry, args)
        finally:
            sys.settrace(None)
        subscripts = subscripts_in(self.settings["source"])
        return {**outcome, "recording": {**recorder.recording, "subscripts": subscripts}}


run_on_deep_stack(TracingServer(sys.argv.pop()).serve)
