/**
 * Lints Python, C++ and Java: the model solutions and the harnesses. Each tool runs once for all
 * the solutions, on copies that have what the judge preloads, and the same line numbers.
 */
import { join } from "@std/path";
import { nodeClassOf } from "@shared/authoring/declaration/node_classes.ts";
import { loadProblem } from "../../kata/catalogue/problems.ts";
import { scratchFolder } from "../../kata/system/exit.ts";
import type { NodeClass } from "../../kata/languages/calling/nodes.ts";
import { planOf, preloadedNodes } from "../../kata/languages/calling/plan.ts";
import { nodeClass as cppNode } from "../../kata/languages/cpp/starter.ts";
import { nodeClass as javaNode } from "../../kata/languages/java/starter.ts";
import { create, filesIn, filesUnder, textOf } from "../../kata/system/files.ts";
import { problemPath, ROOT, shown } from "../../kata/system/paths.ts";
import { run } from "../../kata/system/subprocess.ts";
import { note, print } from "../../kata/system/terminal.ts";

const PYTHON = join(ROOT, "kata", "languages", "python");
const CPP = join(ROOT, "kata", "languages", "cpp", "harness");
const JAVA = join(ROOT, "kata", "languages", "java", "harness");
const JAVA_IMPORTS = ["java.math", "java.util", "java.util.function", "java.util.stream"]
  .map((name) => `import ${name}.*;`).join("");
const CPP_FLAGS = ["-std=c++2b", "-fsyntax-only", "-Wall", "-Werror", "-idirafter", CPP];
const JAVAC_FLAGS = ["-Xlint:all,-serial", "-Werror", "-encoding", "UTF-8", "--release", "17"];

interface Model {
  file: string;
  source: string;
  /** The kata's id as the name of a module, a namespace or a package. */
  name: string;
  nodeClass: string | undefined;
  nodes: NodeClass[];
}

async function modelsOf(ids: string[], fileName: string): Promise<Model[]> {
  const models: Model[] = [];
  for (const id of ids) {
    const file = problemPath(id, fileName), source = textOf(file);
    if (source === undefined) continue;
    const { signature } = await loadProblem(id, problemPath(id));
    const nodeClass = nodeClassOf(signature)?.name, nodes = preloadedNodes(planOf(signature));
    models.push({ file, source, name: `kata_${id.replaceAll("-", "_")}`, nodeClass, nodes });
  }
  return models;
}

/** Prints what the linter says, of the original files. One that is missing is skipped, by name. */
async function passes(
  program: string,
  args: string[],
  cwd: string = ROOT,
  originals: Map<string, string> = new Map(),
): Promise<boolean> {
  try {
    const { ok, stdout, stderr } = await run(program, args, { cwd, env: { MYPYPATH: PYTHON } });
    const original = (copy: string): string => shown(originals.get(copy) ?? copy);
    if (!ok) print((stdout + stderr).replace(/^kata_[^:\s]+/gm, original).trimEnd());
    return ok;
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    note(`There is no ${program} on the PATH, so its check is skipped.`);
    return Deno.env.get("KATA_NO_SKIP") !== "1";
  }
}

async function lintPython(ids: string[], withHarness: boolean, folder: string): Promise<boolean[]> {
  const models = await modelsOf(ids, "solution.py"), copies = new Map<string, string>();
  for (const { file, source, name, nodeClass } of models) {
    const nodes = `ListNode, TreeNode${nodeClass ? `, ${nodeClass} as Node` : ""}`;
    create(join(folder, `${name}.py`), `${source}\nfrom kata_harness.nodes import ${nodes}\n`);
    copies.set(`${name}.py`, file);
  }
  const harness = withHarness ? filesUnder(PYTHON).filter((file) => file.endsWith(".py")) : [];
  const files = [...copies.values(), ...harness];
  if (files.length === 0) return [];
  const mypy = ["--config-file", join(ROOT, "mypy.ini"), "--follow-imports=silent"];
  return [
    await passes("ruff", ["check", "--no-cache", "--output-format=concise", ...files]),
    await passes("ruff", ["format", "--no-cache", "--diff", ...files]),
    await passes("mypy", [...mypy, ...copies.keys(), ...harness], folder, copies),
  ];
}

async function lintCpp(ids: string[], withHarness: boolean, folder: string): Promise<boolean[]> {
  const parts = (await modelsOf(ids, "solution.cpp")).flatMap(({ file, name, nodes }) => [
    `namespace ${name} {`,
    ...nodes.map(cppNode),
    `#include "${file}"\n}`,
  ]);
  const unit = join(folder, "models.cpp");
  create(unit, ["#include <standard.hpp>", "using namespace std;", ...parts].join("\n"));
  const harness = withHarness ? [join(CPP, "harness.cpp"), join(CPP, "prelude.hpp")] : [];
  return [await passes("g++", [...CPP_FLAGS, unit, ...harness])];
}

async function lintJava(ids: string[], withHarness: boolean, folder: string): Promise<boolean[]> {
  const copies = new Map<string, string>();
  for (const { file, source, name, nodes } of await modelsOf(ids, "solution.java")) {
    const copy = join(name, "Solution.java");
    create(
      join(folder, copy),
      [`package ${name};${JAVA_IMPORTS}${source}`, ...nodes.map(javaNode)].join("\n"),
    );
    copies.set(copy, file);
  }
  const files = [...copies.keys(), ...withHarness ? filesIn(join(JAVA, "kata"), ".java") : []];
  if (files.length === 0) return [];
  return [await passes("javac", [...JAVAC_FLAGS, "-d", "classes", ...files], folder, copies)];
}

/** Whether these katas' model solutions pass, and the harnesses if they are asked for. */
export async function lintOtherLanguages(ids: string[], withHarness: boolean): Promise<boolean> {
  using scratch = scratchFolder();
  const linters = [lintPython, lintCpp, lintJava];
  const results = await Promise.all(linters.map((lint) => lint(ids, withHarness, scratch.path)));
  return results.flat().every(Boolean);
}
