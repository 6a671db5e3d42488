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
    # The attempt's, which holds the problem too if that was imported.
    folder: Path

    @cached_property
    def streams(self) -> tuple[Any, Any]:
        """For questions and replies. The judge sets these, so only tests run by hand start Deno."""
        deno = shutil.which("deno")
        if not deno:
            raise RuntimeError("This test needs deno on the PATH. `kata judge` runs it without")
        own = self.folder / "problem.ts"
        problem = own if own.exists() else ROOT / "problems" / self.folder.name / own.name
        flags = ["--quiet", "--no-prompt", "--allow-read", f"--config={ROOT / 'deno.json'}"]
        command = [deno, "run", *flags, str(HERE / "testing" / "bridge.ts"), str(problem)]
        pipe = subprocess.PIPE
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")
        atexit.register(process.communicate)
        return process.stdin, process.stdout

    @cached_property
    def settings(self) -> Any:
        return self.ask("settings")

    def ask(self, *question: Any) -> Any:
        questions, replies = self.streams
        print(json.dumps(question), file=questions, flush=True)
        for line in replies:
            if line.startswith("\x1e"):
                reply = json.loads(line[1:])
                if "error" in reply:
                    raise RuntimeError(reply["error"])
                return reply["value"]
            print(line, end="")
        raise RuntimeError("Deno ended without an answer")


bridge = Bridge()
