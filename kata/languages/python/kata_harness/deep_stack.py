"""Lets a solution recurse as deep as LeetCode does."""

import sys

MOST_FRAMES = 500_000
# Only the part that is used takes memory. Windows refuses 256 MB or more.
STACK_BYTES = (255 if sys.platform == "win32" else 1024) * 2**20


def lift_c_recursion_limit():
    """Python 3.12 and 3.13 stop recursion through C code, such as `cache` or `sum`, after a few
    hundred or thousand calls, and offer no setting. The count follows the recursion limit in the
    thread's state, so it is found by that value and raised in place.
    """
    if sys.implementation.name != "cpython" or sys.version_info[:2] not in [(3, 12), (3, 13)]:
        return
    try:
        import ctypes
    except ImportError:
        return
    get_state = ctypes.pythonapi.PyThreadState_Get
    get_state.restype = ctypes.POINTER(ctypes.c_int * 16)
    fields = get_state().contents
    fields[list(fields).index(sys.getrecursionlimit()) + 1] = 4 * MOST_FRAMES


def run_on_deep_stack(work):
    import threading  # Here, since a whole program has no need of it.

    def run():
        lift_c_recursion_limit()
        work()

    sys.setrecursionlimit(MOST_FRAMES)
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join()
