"""Runs a whole program with room for deep recursion.

Takes a tidied copy of the program, the path that it goes by, and then its own arguments.
"""

import os
import sys

with open(sys.argv[1], encoding="utf-8") as copy:
    source = copy.read()
sys.argv = sys.argv[2:]
sys.path[0] = os.path.dirname(sys.argv[0])
sys.setrecursionlimit(10**6)

# As the real __main__, so that pickle and dataclasses find its classes.
launcher, program = sys.modules["__main__"], type(sys)("__main__")
sys.modules["__main__"], program.__file__ = program, sys.argv[0]
try:
    exec(compile(source, sys.argv[0], "exec"), vars(program))
except Exception as error:
    import traceback

    # Only the innermost frames, and never this file's.
    traceback.print_exception(type(error), error, error.__traceback__.tb_next, limit=-20)
    sys.exit(1)
