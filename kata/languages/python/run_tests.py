"""Runs a learner's test files. Its argument is the request, as JSON. See testing/own_tests.ts."""

import importlib.util
import json
import os
import sys
import unittest
from pathlib import Path

from kata_harness import testing
from kata_harness.bridge import bridge
from kata_harness.deep_stack import run_on_deep_stack
from kata_harness.faults import describe, place_of
from kata_harness.stand_in import install_stand_in

request = json.loads(sys.argv.pop())
folder = Path(request["folder"])


def send(**event):
    os.write(1, f"{request['marker']}{json.dumps(event)}{request['marker']}".encode())


def fail(name, error, file=None):
    own, line = place_of(error, lambda path: path.startswith(f"{folder.parent}{os.sep}"))
    send(failure={"name": name, "file": own or file, "line": line, "message": describe(error)})


def name_of(test):
    return test.id().replace("test_file.", "", 1)


class Reporter(unittest.TestResult):
    def startTest(self, test):
        send(begins=name_of(test))

    def addSuccess(self, test):
        send(passed=True)

    def addError(self, test, raised):
        fail(name_of(test), raised[1])
        self.shouldStop = request.get("failFast")

    addFailure = addError

    def addSubTest(self, test, part, raised):
        if raised:
            self.addError(part, raised)


def tests_in(file):
    """Its `TestCase` classes, and its bare `test…` functions as pytest has them."""
    spec = importlib.util.spec_from_file_location("test_file", file)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(os.path.dirname(file))
    spec.loader.exec_module(module)
    suite = unittest.defaultTestLoader.loadTestsFromModule(module)
    for name, member in vars(module).items():
        if name.startswith("test") and type(member) is type(tests_in):
            suite.addTest(unittest.FunctionTestCase(member))
    return suite


def refuse_stored_cases(event, args):
    if event == "open" and isinstance(args[0], (str, os.PathLike)):
        parents = Path(os.path.abspath(args[0])).parents
        if folder.parents[1] / "problems" in parents or folder / "counterexamples" in parents:
            raise PermissionError(request["outOfReach"])


def main():
    # The tests get this module as it is now, and a `unittest.main()` of theirs has nothing to do.
    sys.modules["kata_testing"], unittest.main = testing, lambda *_, **__: None
    reporter, file = Reporter(), None
    # The judge takes questions on standard error, and replies on standard input.
    bridge.streams = open(os.dup(2), "w"), open(os.dup(0))
    os.dup2(1, 2)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    try:
        testing.prepare(str(folder), request["nodeClass"])
        if "standIn" in request:
            install_stand_in()
            sys.addaudithook(refuse_stored_cases)
        for file in request["files"]:
            send(begins=request["loading"])
            tests_in(file).run(reporter)
    except BaseException as error:
        fail(request["loading"], error, file)


run_on_deep_stack(main)
