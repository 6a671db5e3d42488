/** Whole programs in Java. */
import { basename } from "@std/path";
import { type Fault, overMemory } from "../../runners/outcome.ts";
import { filesIn } from "../../system/files.ts";
import { codeOf } from "../compiled/declarations.ts";
import { sourceOf } from "../compiled/source.ts";
import { compileError } from "../compiled/toolchain.ts";
import type { ProgramSupport } from "../programs.ts";
import { build, findJdk, jvm } from "./build.ts";

const GENERATOR =
  `// Takes a seed as its argument, and prints one input. Small inputs find most faults.
import java.util.*;

class Generate {
    public static void main(String[] args) {
        SplittableRandom random = new SplittableRandom(Long.parseLong(args[0]));

        int n = random.nextInt(1, 9);
        System.out.println(n);
        for (int i = 1; i <= n; i++) System.out.print(random.nextInt(1, 11) + (i < n ? " " : "\\n"));
    }
}
`;

/** How a class file holds the name of a method "main". */
const MAIN = "\x01\x00\x04main";

function mainClassIn(folder: string): string {
  const names = filesIn(folder, ".class")
    .filter((file) => Deno.readTextFileSync(file).includes(MAIN))
    .map((file) => basename(file, ".class"));
  if (names.length > 0) {
    return names.includes("Main") ? "Main" : names.find((name) => !name.includes("$")) ?? names[0];
  }
  throw compileError("There is no class with: public static void main(String[] args)");
}

/** An exception counts in any thread, since a program may start one for its stack. */
function faultIn(stderr: string, memoryMb: number): Fault | undefined {
  const found = stderr.match(/^Exception in thread ".*?" (?:[\w.]+\.)?(.*)([^]*)/m);
  if (!found) return undefined;
  const line = Number(found[2].match(/\(Solution\.java:(\d+)\)/)?.[1]) || undefined;
  if (found[1].startsWith("OutOfMemoryError")) return { ...overMemory(memoryMb), line };
  return { verdict: "runtime-error", message: found[1].slice(0, 1000), line };
}

export const programs: ProgramSupport = {
  isProgram(source, isContest) {
    const code = codeOf(source), reads = /\bSystem\s*\.\s*in\b|\bFile(Reader|InputStream|s)?\b/;
    return isContest ||
      (/\bvoid\s+main\s*\(/.test(code) && (reads.test(code) || !/\bSolution\b/.test(code)));
  },
  builder(file, memoryMb) {
    const jdk = findJdk(), source = sourceOf(file);
    return async (signal) => {
      const classes = await build(jdk, source, undefined, signal);
      const java = jvm(jdk, classes, memoryMb);
      return {
        ...java,
        command: [...java.command, "-DONLINE_JUDGE=true", mainClassIn(classes[0])],
        faultOf: ({ stderr }) => faultIn(stderr, memoryMb),
      };
    };
  },
  generator: GENERATOR,
};
