/** Whole programs in Python. */
import { join } from "@std/path";
import { type Fault, overMemory } from "../../runners/outcome.ts";
import { NOT_STARTED } from "../../system/confine.ts";
import { UsageError } from "../../system/errors.ts";
import { run } from "../../system/subprocess.ts";
import { cached } from "../../system/cache.ts";
import { compileError } from "../compiled/toolchain.ts";
import type { ProgramSupport } from "../programs.ts";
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

const COPY = "program.py", STACK_MB = 512;
const READS = /(?<![\w.])(input|open)\s*\(|\b(stdin|fileinput)\b|\bos\.read\b/;

/** The last exception that a traceback shows, with the innermost line of this file. */
function errorIn(stderr: string, file: string): Pick<Fault, "message" | "line"> | undefined {
  const place = stderr.lastIndexOf(`  File "${file}", line `);
  const [, line, message] = stderr.slice(place).match(/, line (\d+)[^]*?^(\S.*)/m) ?? [];
  return place < 0 || !message ? undefined : { message: message.slice(0, 1000), line: +line };
}

export const programs: ProgramSupport = {
  isProgram(source, isContest) {
    const code = source.replace(/#.*/g, "");
    return READS.test(code) || (isContest && !/^\s*def solve\((self, *)?(?!self\b)\w/m.test(code));
  },
  async builder(file, memoryMb) {
    const { path, readable, env } = await findPython(), source = sourceOf(file);
    return async () => {
      const folder = await cached([path, source], async (cwd) => {
        Deno.writeTextFileSync(join(cwd, COPY), source);
        const check = `compile(open("${COPY}").read(), "${COPY}", "exec")`;
        const access = { readable, scratch: cwd };
        const { ok, code, stderr } = await run(path, ["-S", "-c", check], { cwd, env, access });
        if (NOT_STARTED.includes(code)) throw new UsageError(`Python did not start: ${stderr}`);
        const error = errorIn(stderr, COPY);
        if (!ok) {
          throw compileError(error?.message ?? stderr.trim().split("\n").at(-1)!, error?.line);
        }
      });
      return {
        command: [path, scriptPath("program.py"), join(folder, COPY), file],
        readable: [...readable, join(folder, COPY), ...filesOf(file)],
        stackMb: STACK_MB,
        env,
        memoryMb,
        overheadMb: OVERHEAD_MB,
        faultOf({ ok, stderr }) {
          const error = ok && !stderr.includes("Exception in thread")
            ? undefined
            : errorIn(stderr, file);
          if (error?.message === "MemoryError") return { ...error, ...overMemory(memoryMb) };
          return error && { verdict: "runtime-error", ...error };
        },
      };
    };
  },
  generator: GENERATOR,
};
