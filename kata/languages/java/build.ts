/** Compiles a Java file with the learner's JDK. */
import { dirname, fromFileUrl, join } from "@std/path";
import type { Executable } from "../../runners/executable.ts";
import { textOf } from "../../system/files.ts";
import { WINDOWS } from "../../system/paths.ts";
import { cached } from "../../system/cache.ts";
import { blank, replaceInCode } from "../compiled/declarations.ts";
import { nodeShapeOf, type Plan } from "../compiled/plan.ts";
import {
  askTool,
  compile,
  compileError,
  compileErrorOf,
  type Compiler,
  compilerAt,
  LOCALE,
  precompiled,
  requireProgram,
} from "../compiled/toolchain.ts";

const INSTALL = 'Install JDK 17 or later: "sudo apt install default-jdk" on Debian or Ubuntu, ' +
  '"brew install --cask temurin" on macOS, or from adoptium.net.';

/** The name that the learner's file has in every message. The harness knows it too. */
const SOLUTION = "Solution.java";
const PRELOADS = ("java.io java.math java.text java.time java.util java.util.concurrent " +
  "java.util.concurrent.atomic java.util.function java.util.regex java.util.stream javafx.util")
  .split(" ").map((name) => `import ${name}.*;`).join("");

/** A quick start, no file left by a process that is killed, and the same text on every system. */
const VM_FLAGS = [
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Duser.country=US",
];
const JAVAC_FLAGS = [
  ...[...VM_FLAGS, "-XX:TieredStopAtLevel=1", "-Xss16m"].map((flag) => `-J${flag}`),
  ...[
    "-encoding",
    "UTF-8",
    "-proc:none",
    "-nowarn",
    "-g",
    "-XDstringConcat=inline",
    "-d",
    "classes",
  ],
];

/** The heap is the memory limit and this, which is for new objects and the harness's. */
const YOUNG_MB = 48, STACK_MB = 128;
/** The JVM stops a full heap itself. This is what it may hold besides. */
const OVERHEAD_MB = YOUNG_MB + STACK_MB + 200;

const pathList = (folders: string[]): string => folders.join(WINDOWS ? ";" : ":");

export function findJdk(): Compiler {
  const found = Deno.realPathSync(requireProgram(["javac"], INSTALL));
  let home = dirname(dirname(found));
  if (textOf(join(home, "release")) === undefined) {
    // It is a shim, such as Apple's or a version manager's, and knows where the JDK is.
    const settings = askTool(found, ["-J-XshowSettings:properties", "-version"], INSTALL);
    home = settings.match(/^ *java\.home = (.*)/m)?.[1] ?? home;
  }
  const javac = join(home, "bin", WINDOWS ? "javac.exe" : "javac");
  return compilerAt(javac, textOf(join(home, "release")) ?? "", INSTALL);
}

/** A JVM, up to the name of its main class. */
export function jvm(
  { path, readable }: Compiler,
  classes: string[],
  memoryMb: number,
): Omit<Executable, "faultOf"> {
  const command = [
    join(dirname(path), WINDOWS ? "java.exe" : "java"),
    ...VM_FLAGS,
    ...[`-Xmx${memoryMb + YOUNG_MB}m`, `-Xmn${YOUNG_MB}m`, `-Xss${STACK_MB}m`],
    "-XX:-OmitStackTraceInFastThrow",
    "-Dsun.reflect.noInflation=true", // Or the 16th call by reflection pauses to make a class.
    "-Djava.io.tmpdir=.",
    ...["-cp", pathList(classes)],
  ];
  return {
    command,
    env: LOCALE,
    readable: [...readable, ...classes],
    memoryMb,
    overheadMb: OVERHEAD_MB,
  };
}

/** With no package and no public class, a file may have any name. No line moves. */
function standalone(source: string): string {
  const beforeClass = /\bpublic(?=\s+((final|abstract|sealed)\s+)*(class|interface|enum|record)\s)/;
  return replaceInCode(
    source,
    new RegExp(`\\bpackage\\s[\\w.\\s]+;|${beforeClass.source}`, "g"),
    blank,
  );
}

/** javac follows each message with the line, a caret, and perhaps some details. */
export function compilerErrors(output: string): { message: string; line?: number }[] {
  const found = [
    ...output.matchAll(/^Solution\.java:(\d+): error: (.*)\n.*\n.*\^\n((?: {2}.*\n)*)/gm),
  ];
  if (found.length === 0) return [{ message: output.trim().slice(0, 400) }];
  return found.map(([, line, words, details]) => {
    const parts = details.match(/(?<=^ {2}(symbol|reason|required|found): +)\S.*/gm) ?? [];
    return { message: [words, ...parts].join(": ").slice(0, 400), line: +line };
  });
}

/** The class path, with the file's own classes first. A whole program has no plan. Throws `LoadFailure`. */
export async function build(
  jdk: Compiler,
  source: string,
  plan: Plan | undefined,
  signal?: AbortSignal,
): Promise<string[]> {
  const harness = await precompiled("java", jdk, fromFileUrl(new URL("harness", import.meta.url)), [
    [
      ...JAVAC_FLAGS,
      "--release",
      "17",
      "-sourcepath",
      ".",
      "kata/Server.java",
      "preloads/javafx/util/Pair.java",
    ],
  ]);
  const text = (plan ? PRELOADS : "") + standalone(source), ours = join(harness, "classes");
  // javac takes a class from these only if the file uses it, and has none of that name.
  const nodes = ["linked", "tree", (plan && nodeShapeOf(plan)) ?? []].flat()
    .map((shape) => join(harness, "nodes", shape));
  const args = [...JAVAC_FLAGS, "-cp", ours, "-sourcepath", pathList(nodes), SOLUTION];
  const built = await cached([args, text], async (folder) => {
    Deno.writeTextFileSync(join(folder, SOLUTION), text);
    const output = await compile(jdk, [args], folder, [harness], signal);
    if (output !== undefined) {
      throw compileErrorOf(compilerErrors(output.replaceAll("\r", "")), source);
    }
  });
  if (plan?.misfit) throw compileError(plan.misfit);
  return [join(built, "classes"), ours];
}
