/** Whole programs in Python. */
import { type Fault, overMemory } from "../../runners/outcome.ts";
import { NOT_STARTED } from "../../system/confine.ts";
import { UsageError } from "../../system/errors.ts";
import type { ProgramSupport } from "../language.ts";
import { keptCopy } from "../programs.ts";
import { findPython, OVERHEAD_MB, scriptPath } from "./interpreter.ts";
import { filesOf, sourceOf } from "./sources.ts";

const GENERATOR =
  `# Takes a seed as its argument, and prints one input. Small inputs find most faults.
import random
import sys

random.seed(int(sys.argv[1]))

n = random.randint(1, 8)
print(n)
print(*(random.randint(1, 10) for _ in range(n)))
`;

const STACK_MB = 512;
const READS = /(?<![\w.])(input|open)\s*\(|\b(stdin|fileinput)\b|\bos\.read\b/;

/** The last exception that is shown, with the innermost line of this file. */
function faultIn(stderr: string, file: string, memoryMb: number): Fault | undefined {
  const place = stderr.lastIndexOf(`  File "${file}", line `);
  const [, line, message] = stderr.slice(place).match(/, line (\d+)[^]*?^(\S.*)/m) ?? [];
  if (place < 0 || !message) return undefined;
  if (message === "MemoryError") return { ...overMemory(memoryMb), line: +line };
  const verdict = stderr.includes("Traceback (most recent") ? "runtime-error" : "compile-error";
  return { verdict, message: message.slice(0, 1000), line: +line };
}

export const programs: ProgramSupport = {
  isProgram(source, isContest) {
    const code = source.replace(/#.*/g, "");
    return READS.test(code) || (isContest && !/^\s*def solve\((self, *)?(?!self\b)\w/m.test(code));
  },
  builder: (file, memoryMb) => async () => {
    const { path, readable, env } = await findPython();
    const copy = await keptCopy(sourceOf(file), "program.py");
    return {
      command: [path, scriptPath("program.py"), copy, file],
      readable: [...readable, copy, ...filesOf(file)],
      stackMb: STACK_MB,
      env,
      memoryMb,
      overheadMb: OVERHEAD_MB,
      faultOf({ ok, code, stderr }) {
        if (NOT_STARTED.includes(code) && stderr) {
          throw new UsageError(`Python did not start: ${stderr}`);
        }
        return ok && !stderr.includes("Exception in thread")
          ? undefined
          : faultIn(stderr, file, memoryMb);
      },
    };
  },
  generator: GENERATOR,
};
