"""What a learner's tests import, through the `kata_testing.py` beside them."""

import importlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from .bridge import bridge
from .calls import Calls
from .clock import Stopwatch
from .entry import find_entry
from .nodes import *  # noqa: F403
from .preloads import preload, preload_for


def prepare(folder: str, node_class: str) -> None:
    """Makes Python as the judge has it, for the attempt in this folder."""
    bridge.folder, file = Path(folder), Path(folder, "solution.py")
    sys.path += [folder, os.path.join(os.path.dirname(folder), "lib")]
    preload()
    preload_for(file.read_text("utf-8", "replace") if file.exists() else "", node_class)


def output_of(text: str) -> str:
    """What your solution prints for this input, where it is a whole program."""
    files = bridge.settings.get("files")
    with tempfile.TemporaryDirectory() as scratch:
        if files:
            Path(scratch, files["input"]).write_text(text, "utf-8")
        command = [sys.executable, str(bridge.folder / "solution.py")]
        ran = subprocess.run(
            command, input=text, cwd=scratch, capture_output=True, encoding="utf-8"
        )
        if ran.returncode != 0:
            raise RuntimeError(ran.stderr.strip().rpartition("\n")[2] or f"Exit {ran.returncode}")
        written = files and Path(scratch, files["output"])
        return written.read_text("utf-8") if written and written.exists() else ran.stdout


def objection(args: list[Any], right: Any = ...) -> Any:
    """Why the judge would refuse your answer to these arguments, or None if it is right.

    `right` is any one right answer. Write linked lists and trees as plain lists.
    """
    plan = bridge.settings["plan"]
    if bridge.settings["isProgram"]:
        answer = f"null\n{json.dumps(output_of(*args))}"
    else:
        entry = find_entry(importlib.import_module("solution"), plan)
        answer = Calls(plan, bridge.ask("calls", args)).answer(entry, Stopwatch())
    return bridge.ask("objection", args, answer, *([] if right is ... else [right]))
