"""Runs a whole program with room for deep recursion.

Takes a tidied copy of the program, the path that it goes by, and then its own arguments.
"""

import os
import sys

from kata_harness.deep_stack import lift_c_recursion_limit
from kata_harness.own_modules import import_from

with open(sys.argv[1], encoding="utf-8") as copy:
    source = copy.read()
sys.argv = sys.argv[2:]
import_from([os.path.dirname(sys.argv[0])])
sys.setrecursionlimit(10**6)
lift_c_recursion_limit()
if "threading" in source:
    import threading

    def on_thread_start(*_: object) -> None:
        sys.setprofile(None)
        lift_c_recursion_limit()

    threading.setprofile(on_thread_start)

# As the real __main__, so that pickle and dataclasses find its classes.
launcher, program = sys.modules["__main__"], type(sys)("__main__")
sys.modules["__main__"], program.__file__ = program, sys.argv[0]
try:
    exec(compile(source, sys.argv[0], "exec"), vars(program))
except Exception as error:
    import traceback

    from kata_harness.faults import version_advice

    # Only the innermost frames, and never this file's.
    lines = traceback.format_exception(type(error), error, error.__traceback__.tb_next, limit=-20)
    print("".join(lines).rstrip() + version_advice(error), file=sys.stderr)
    sys.exit(1)
