"""What a learner's tests import, through the `kata_testing.py` beside them."""

import importlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from .bridge import start_bridge
from .calls import Calls, to_json
from .clock import Stopwatch
from .entry import find_entry
from .nodes import *  # noqa: F403
from .preloads import preload, preload_for

_folder = _bridge = _stand_in = None


def prepare(folder: str, node_class: str, bridge: Any = None, stand_in: bool = False) -> None:
    """Makes Python as the judge has it, for the attempt in this folder."""
    global _folder, _bridge, _stand_in
    _folder, _bridge, _stand_in = Path(folder), bridge, stand_in
    sys.path += [folder, os.path.join(os.path.dirname(folder), "lib")]
    preload()
    file = _folder / "solution.py"
    preload_for(file.read_text("utf-8", "replace") if file.exists() else "", node_class)


def bridge():
    global _bridge
    _bridge = _bridge or start_bridge(_folder)
    return _bridge


def output_of(text):
    """What your solution prints for this input, where it is a whole program."""
    files = bridge().settings.get("files")
    with tempfile.TemporaryDirectory() as scratch:
        if files:
            Path(scratch, files["input"]).write_text(text, "utf-8")
        command = [sys.executable, _folder / "solution.py"]
        ran = subprocess.run(
            command, input=text, cwd=scratch, capture_output=True, encoding="utf-8"
        )
        if ran.returncode != 0:
            raise RuntimeError(ran.stderr.strip().rpartition("\n")[2] or f"Exit {ran.returncode}")
        written = files and Path(scratch, files["output"])
        return written.read_text("utf-8") if written and written.exists() else ran.stdout


def _answer(args):
    plan = bridge().settings["plan"]
    if plan["methods"][-1]["params"] == ["text"] and not _stand_in:
        return to_json([None, output_of(*args)])
    entry = find_entry(importlib.import_module("solution"), plan)
    return Calls(plan, bridge().ask("calls", args)).answer(entry, Stopwatch())


def objection(args, right=...):
    """Why the judge would refuse your answer to these arguments, or None if it is right.

    `right` is any one right answer. Write linked lists and trees as plain lists.
    """
    return bridge().ask("objection", args, _answer(args), *([] if right is ... else [right]))
