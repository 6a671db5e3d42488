"""Asks about a problem, which is written in TypeScript. testing/bridge.ts answers."""

import atexit
import json
import os
import shutil
import subprocess
from functools import cached_property
from pathlib import Path
from typing import Any

HERE = Path(os.path.abspath(__file__)).parents[1]
ROOT = HERE.parents[2]


class Bridge:
    def __init__(self, questions: Any, replies: Any) -> None:
        self.questions, self.replies = questions, replies

    @cached_property
    def settings(self) -> Any:
        return self.ask("settings")

    def ask(self, *question: Any) -> Any:
        print(json.dumps(question), file=self.questions, flush=True)
        for line in self.replies:
            if line.startswith("\x1e"):
                reply = json.loads(line[1:])
                if "error" in reply:
                    raise RuntimeError(reply["error"])
                return reply["value"]
            print(line, end="")
        raise RuntimeError("Deno ended without an answer")


def start_bridge(folder: Path) -> Bridge:
    """For tests that are run by hand. `folder` holds the problem too, if that was imported."""
    deno = shutil.which("deno")
    if not deno:
        raise RuntimeError("This test needs deno on the PATH. `kata judge` runs it without")
    own = folder / "problem.ts"
    problem = own if own.exists() else ROOT / "problems" / folder.name / own.name
    flags = ["--quiet", "--no-prompt", "--allow-read", f"--config={ROOT / 'deno.json'}"]
    process = subprocess.Popen(
        [deno, "run", *flags, str(HERE / "testing" / "bridge.ts"), str(problem)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    atexit.register(process.communicate)
    return Bridge(process.stdin, process.stdout)
