/** What the folder holds and lacks. Only a few files are needed; the rest is advice. */
import { basename, relative } from "@std/path";
import { count, oneLine } from "@shared/authoring/text/text.ts";
import { CASE_NAME, indexSource, stemOf } from "../catalogue/case_files.ts";
import { entriesOf, filesIn, filesUnder, isFile, textOf } from "../system/files.ts";
import { KATA, problemPath } from "../system/paths.ts";
import { hintsOf, plainFiles, referenceFile, submissionFiles } from "../catalogue/problems.ts";
import { isHandle } from "../catalogue/handle.ts";
import type { Defect } from "./defect.ts";

/** Without these, no other check can run. */
export const essentialFiles = (
  id: string,
): string[] => ["README.md", "problem.ts", basename(referenceFile(id))];
const EXPECTED = ["solution_test.ts", "spoilers/brute_force.ts", "spoilers/editorial.md"];

export function inProblem(id: string, path: string): string {
  return relative(problemPath(id), path).replaceAll("\\", "/");
}

export function* missingParts(id: string): Iterable<Defect> {
  for (const file of [...essentialFiles(id), ...EXPECTED]) {
    if (isFile(problemPath(id, file))) continue;
    const remedy = "Write it; docs/authoring.md says what it holds";
    yield { file, what: "is missing", remedy, ...(EXPECTED.includes(file) && { advice: true }) };
  }

  const names = filesIn(problemPath(id, "cases"), ".in").map(stemOf);
  if (!names.some((name) => name.startsWith("sample-"))) {
    yield { file: "cases", what: "has no sample", remedy: "Add sample-1.in" };
  }
  const amounts: [string, string, number][] = [
    ["cases", "edge case", names.filter((name) => name.startsWith("edge-")).length],
    ["spoilers/hints.md", "hint", hintsOf(id, problemPath(id)).length],
  ];
  for (const [file, noun, found] of amounts.filter(([, , found]) => found < 3)) {
    const what = `has too few: ${found} of ${count(3, noun)}`;
    yield { file, what, remedy: `Add ${3 - found} more`, advice: true };
  }

  const suite = textOf(problemPath(id, "solution_test.ts"));
  const solvers = [...plainFiles(id), problemPath(id, "fast.ts"), problemPath(id, EXPECTED[1])];
  for (const solver of solvers.filter(isFile).map((file) => inProblem(id, file))) {
    if (suite?.includes(solver) !== false) continue;
    const remedy = 'Import it, and add it to "others"';
    yield { file: "solution_test.ts", what: `leaves out ${solver}`, remedy, advice: true };
  }
  for (const { name } of entriesOf(problemPath(id, "submissions"))) {
    if (submissionFiles(id).some((file) => basename(file) === name) && isHandle(stemOf(name))) {
      continue;
    }
    yield {
      file: `submissions/${name}`,
      what: "is not a plain file named <handle>.ts, .py, .cpp or .java",
      remedy: "Rename or remove it",
    };
  }
}

/** The link in an editorial is the only record of a kata's pattern. */
export function* patternLink(id: string): Iterable<Defect> {
  const file = "spoilers/editorial.md", editorial = textOf(problemPath(id, file));
  if (editorial === undefined) return;
  const lesson = editorial.match(/^Pattern: \[.+?\]\((.+?)\)/m)?.[1];
  if (lesson !== undefined && isFile(problemPath(id, "spoilers", lesson))) return;
  yield {
    file,
    what: lesson ? `links to ${lesson}, which is missing` : "names no pattern",
    remedy:
      'Put under its title: "Pattern: [two pointers](../../../docs/patterns/two-pointers.md)."',
    advice: true,
  };
}

export function* staleIndex(id: string): Iterable<Defect> {
  const folder = problemPath(id, "cases"), write = `Run: ${KATA} verify ${id} --write`;
  for (const path of [...filesIn(folder, ".in"), ...filesIn(folder, ".out")]) {
    const file = `cases/${basename(path)}`, name = stemOf(path);
    if (!CASE_NAME.test(name) || !/^(sample|edge)-/.test(name) || name.length > 50) {
      yield {
        file,
        what: "has an unusable name",
        remedy: "Use sample-… or edge-…, in up to 50 of a-z, 0-9 and -",
      };
    } else if (!isFile(problemPath(id, "cases", `${name}.out`))) {
      yield { file, what: "has no .out file", remedy: write };
    } else if (!isFile(problemPath(id, "cases", `${name}.in`))) {
      yield { file, what: "has no .in file", remedy: "Add it, or remove this" };
    }
  }
  const file = "cases/index.ts", index = textOf(problemPath(id, file));
  if (index === undefined && !isFile(problemPath(id, "solution_test.ts"))) {
    yield { file, what: "is missing", remedy: write, advice: true };
  } else if (index !== indexSource(folder)) yield { file, what: "is out of date", remedy: write };
}

export function* placeholders(id: string): Iterable<Defect> {
  for (const path of filesUnder(problemPath(id))) {
    const file = inProblem(id, path);
    if (!/\.(ts|md)$/.test(file) || file.startsWith("submissions/")) continue;
    for (const [i, line] of Deno.readTextFileSync(path).split("\n").entries()) {
      const [, task] = line.match(/PLACEHOLDER:? ?(.*?)\.?\s*(-->|\*\/)?$/) ?? [];
      if (task === undefined) continue;
      yield {
        file: `${file}:${i + 1}`,
        what: "has a placeholder",
        remedy: `${oneLine(task, 120) || "Fill it in"}, and remove the mark`,
        advice: true,
      };
    }
  }
}
