/** Runs a shell command as a solution, for `--cmd`. */
import type { Problem } from "@shared/authoring/contract.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import { USER_FOLDER, WINDOWS } from "../system/paths.ts";
import type { Finished } from "../system/subprocess.ts";
import { anchored, filesNamed, missingFile } from "./command_line.ts";
import type { Executable } from "./executable.ts";
import { LEAST_LIMIT_MS, ProgramRunner } from "./program_runner.ts";
import { TIME_LIMIT_MS } from "./runner.ts";

/** A command may start any runtime, or a compiler, so only a runaway is stopped. */
const MEMORY_MB = 2048;

/** A first run that fails on a missing file means a mistyped command, so it gets no verdict. */
function requireStarted(command: string, { code, stderr }: Finished, scratch: string): void {
  const missing = code !== 0 && missingFile(command, stderr, [USER_FOLDER, scratch]);
  if (missing) {
    throw new UsageError(`The command did not start: there is no ${oneLine(missing, 200)}.`);
  }
  if ([126, 127, 9009].includes(code)) {
    throw new UsageError(`The command did not start: ${oneLine(stderr.trim(), 300)}`);
  }
}

function executableOf(problem: Problem, typed: string): Executable {
  const command = anchored(typed, USER_FOLDER, Object.values(problem.files ?? {}));
  let hasStarted = false;
  return {
    command: WINDOWS ? ["cmd", "/d", "/s", "/c", `"${command}"`] : ["sh", "-c", command],
    windowsRawArguments: true,
    // `java Main` and `python -m main` look in the current folder, which is no longer the user's.
    env: {
      CLASSPATH: Deno.env.get("CLASSPATH") ?? USER_FOLDER,
      PYTHONPATH: Deno.env.get("PYTHONPATH") ?? (/\s-m\s/.test(command) ? USER_FOLDER : ""),
    },
    memoryMb: Math.max(MEMORY_MB, problem.memoryLimitMb ?? 0),
    slowAdvice:
      "The limit is meant for compiled speed: for a slower language, raise it with --time-limit",
    faultOf(ran, scratch): undefined {
      if (!hasStarted) requireStarted(typed, ran, scratch);
      hasStarted = true;
    },
  };
}

export class CommandRunner extends ProgramRunner {
  constructor(
    problem: Problem,
    command: string,
    limitMs: number = Math.max(problem.timeLimitMs ?? TIME_LIMIT_MS, LEAST_LIMIT_MS),
  ) {
    const executable = executableOf(problem, command);
    super(problem, () => Promise.resolve(executable), filesNamed(command, USER_FOLDER), limitMs);
  }
}
