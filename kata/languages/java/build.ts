/** Compiles a Java file with the learner's JDK. */
import { dirname, join } from "@std/path";
import { textOf } from "../../system/files.ts";
import { WINDOWS } from "../../system/paths.ts";
import { cached } from "../../system/cache.ts";
import { preloadedNodes } from "../calling/plan.ts";
import { blank, replaceInCode } from "../compiled/declarations.ts";
import type { FittedPlan } from "../compiled/entry.ts";
import {
  askTool,
  compile,
  compileError,
  compileErrorOf,
  type Compiler,
  compilerAt,
  precompiled,
  requireProgram,
} from "../compiled/toolchain.ts";
import { nodeClass } from "./starter.ts";

const INSTALL = 'Install JDK 17 or later: "sudo apt install default-jdk" on Debian or Ubuntu, ' +
  '"brew install --cask temurin" on macOS, or from adoptium.net.';

/** The name that the learner's file has in every message. The harness knows it too. */
const SOLUTION = "Solution.java";
const PRELOADS = ("java.io java.math java.text java.time java.util java.util.concurrent " +
  "java.util.concurrent.atomic java.util.function java.util.regex java.util.stream javafx.util")
  .split(" ").map((name) => `import ${name}.*;`).join("");

/** A quick start, no file left by a process that is killed, and the same text on every system. */
export const VM_FLAGS = [
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Duser.country=US",
];
const JAVAC_FLAGS = [
  ...[...VM_FLAGS, "-XX:TieredStopAtLevel=1", "-Xss16m"].map((flag) => `-J${flag}`),
  ..."-encoding UTF-8 -proc:none -nowarn -g -XDstringConcat=inline -sourcepath . -d classes".split(
    " ",
  ),
];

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
  plan: FittedPlan | undefined,
  signal?: AbortSignal,
): Promise<string[]> {
  const harness = await precompiled(jdk, new URL("harness", import.meta.url), [
    [...JAVAC_FLAGS, "--release", "17", "kata/Server.java", "javafx/util/Pair.java"],
  ]);
  const texts: Record<string, string> = { [SOLUTION]: (plan ? PRELOADS : "") + standalone(source) };
  // javac takes a class from these files only if the solution uses it, and has none of that name.
  for (const type of preloadedNodes(plan)) texts[`${type.name}.java`] = PRELOADS + nodeClass(type);
  const ours = join(harness, "classes"), args = [...JAVAC_FLAGS, "-cp", ours, SOLUTION];
  const built = await cached([args, texts], async (folder) => {
    const output = await compile(jdk, [args], folder, { texts, sources: [harness], signal });
    if (output !== undefined) {
      throw compileErrorOf(compilerErrors(output.replaceAll("\r", "")), source);
    }
  });
  if (plan?.misfit) throw compileError(plan.misfit);
  return [join(built, "classes"), ours];
}
