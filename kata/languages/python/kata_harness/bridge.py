"""Asks about a problem, which is written in TypeScript. testing/bridge.ts answers."""

import atexit
import json
import os
import shutil
import subprocess
from pathlib import Path

HERE = Path(os.path.abspath(__file__)).parents[1]
ROOT = HERE.parents[2]


class Bridge:
    def __init__(self, folder, stand_in=None):
        """`folder` is the attempt's. It holds the problem too, if that was imported."""
        deno = os.environ.get("KATA_DENO") or shutil.which("deno")
        if not deno:
            raise RuntimeError("This test needs deno on the PATH. `kata judge` runs it without")
        own = Path(folder, "problem.ts")
        files = [own if own.exists() else ROOT / "problems" / own.parent.name / own.name]
        files += [stand_in] if stand_in else []
        flags = ["--quiet", "--no-prompt", "--allow-read", "--config", ROOT / "deno.json"]
        self.process = subprocess.Popen(
            [deno, "run", *flags, HERE / "testing" / "bridge.ts", *files],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        atexit.register(self.process.communicate)
        self.settings = self.ask("settings")

    def ask(self, *question):
        print(json.dumps(question), file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.startswith("\x1e"):
                reply = json.loads(line[1:])
                if "error" in reply:
                    raise RuntimeError(reply["error"])
                return reply["value"]
            print(line, end="")
        raise RuntimeError("Deno ended without an answer")
