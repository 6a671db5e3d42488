/** How a Java file is started: by the harness, or as a whole program. */
import { basename, dirname, join } from "@std/path";
import { type Fault, overMemory } from "../../runners/outcome.ts";
import { filesIn } from "../../system/files.ts";
import { WINDOWS } from "../../system/paths.ts";
import type { Plan } from "../calling/plan.ts";
import { sourceOf } from "../compiled/source.ts";
import { compileError, LOCALE } from "../compiled/toolchain.ts";
import type { Builder } from "../language.ts";
import { build, findJdk, VM_FLAGS } from "./build.ts";

/** The heap is the memory limit and this, which is for new objects and the harness's. */
const YOUNG_MB = 48, STACK_MB = 128;
/** The JVM stops a full heap itself. This is what it may hold besides. */
const OVERHEAD_MB = YOUNG_MB + STACK_MB + 200;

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

/** The harness, with the system properties that it reads. */
function harnessFor({ owner, methods, changes, keepsNodes }: Plan, memoryMb: number): string[] {
  const targets = methods.map(({ name, params, result }, i) =>
    `${i === 0 ? owner : name}:${params.length}:${result !== "void"}`
  );
  const properties = Object.entries({ methods: targets, changes, keepsNodes, memoryMb });
  return [...properties.map(([name, value]) => `-Dkata.${name}=${value}`), "kata.Server"];
}

/** A whole program has no plan. Throws `UsageError` if there is no JDK. */
export function builderOf(file: string, memoryMb: number, plan?: Plan): Builder {
  const jdk = findJdk(), source = sourceOf(file);
  return async (signal) => {
    const classes = await build(jdk, source, plan, signal);
    return {
      command: [
        join(dirname(jdk.path), WINDOWS ? "java.exe" : "java"),
        ...VM_FLAGS,
        ...[`-Xmx${memoryMb + YOUNG_MB}m`, `-Xmn${YOUNG_MB}m`, `-Xss${STACK_MB}m`],
        "-XX:-OmitStackTraceInFastThrow",
        "-Dsun.reflect.noInflation=true", // Or the 16th call by reflection pauses to make a class.
        "-Djava.io.tmpdir=.",
        ...["-cp", classes.join(WINDOWS ? ";" : ":")],
        ...plan ? harnessFor(plan, memoryMb) : ["-DONLINE_JUDGE=true", mainClassIn(classes[0])],
      ],
      env: LOCALE,
      readable: [...jdk.readable, ...classes],
      memoryMb,
      overheadMb: OVERHEAD_MB,
      faultOf: ({ stderr }) => faultIn(stderr, memoryMb),
    };
  };
}
