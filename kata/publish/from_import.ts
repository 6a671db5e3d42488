/** The files of a catalogue folder, made from an imported problem and the learner's attempt at it. */
import type { StoredCase } from "@shared/authoring/contract.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { leetcodeNumberIn, type LoadedProblem, statementOf } from "../catalogue/problems.ts";
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { UsageError } from "../system/errors.ts";
import { textOf } from "../system/files.ts";
import { practicePath, shown } from "../system/paths.ts";

const UNREAD = "// PLACEHOLDER: State the promises that the importer did not read\n";

/** With the new id, and without the comments that quote the statement. */
function declaration({ problem }: LoadedProblem, id: string): string {
  const file = practicePath(problem.id, "problem.ts"),
    old = new RegExp(`\\bid: (["'])${problem.id}\\1`);
  const source = textOf(file)!.replaceAll("\r\n", "\n");
  if (!old.test(source)) {
    throw new UsageError(`${shown(file)} needs the line: id: "${problem.id}",`);
  }
  return source.replace(old, `id: "${id}"`)
    .replace(/^( *)(?:\/\/.*\n *)*?\/\/ UNREAD: .*\n(?: *\/\/ UNREAD: .*\n)*/gm, `$1${UNREAD}`);
}

function statement({ problem }: LoadedProblem, samples: StoredCase[]): string {
  const number = leetcodeNumberIn(statementOf(problem.id));
  const block = (label: string, text: string): string =>
    `\`\`\`${label}\n${text.trimEnd()}\n\`\`\``;
  return [
    statementOf(problem.id).match(/^# .+/)?.[0] ?? `# ${oneLine(problem.title, 100)}`,
    "<!-- PLACEHOLDER: Write the statement and its limits in your own words, with no spoiler -->",
    "## Samples",
    ...samples.flatMap(({ input, output }) => [block("input", input), block("output", output)]),
    "## Origin",
    number
      ? `LeetCode problem ${number}.`
      : "<!-- PLACEHOLDER: Say where the problem comes from -->",
  ].join("\n\n") + "\n";
}

/** By their paths in the folder. `bruteForce` is the source of a TypeScript module. */
export function catalogueFiles(
  imported: LoadedProblem,
  id: string,
  [referenceFile, reference]: [name: string, text: string],
  bruteForce?: string,
): Record<string, string> {
  const { problem } = imported, { solutionFile, suppliedTestFile } = DEFAULT_LANGUAGE;
  const cases = imported.cases().map((stored) => ({
    ...stored,
    name: /^(sample|edge)-/.test(stored.name) ? stored.name : `edge-${stored.name}`,
  }));
  const samples = cases.filter(({ name }) => name.startsWith("sample-"))
    .sort((a, b) => a.name.length - b.name.length);
  const solvers = [
    ["reference", solutionFile],
    ...bruteForce ? [["bruteForce", "spoilers/brute_force.ts"]] : [],
  ];
  const suite = [
    'import { entryIn } from "@shared/authoring/call.ts";',
    'import { testProblem } from "@shared/authoring/suite.ts";',
    'import { cases } from "./cases/index.ts";',
    'import { problem } from "./problem.ts";',
    ...solvers.map(([name, file]) => `import * as ${name} from "./${file}";`),
    "\ntestProblem({\n  problem,\n  cases,\n  reference: entryIn(reference, problem.signature)!,",
    ...bruteForce ? ["  others: { bruteForce: entryIn(bruteForce, problem.signature)! },"] : [],
    "});\n",
  ].join("\n");
  return {
    "README.md": statement(imported, samples),
    "problem.ts": declaration(imported, id),
    [referenceFile]: reference,
    ...bruteForce && { "spoilers/brute_force.ts": bruteForce },
    // The shared suite needs a declaration to make its inputs from, and a reference to import.
    ...problem.declaration && referenceFile === solutionFile && { [suppliedTestFile!]: suite },
    ...Object.fromEntries(cases.flatMap(({ name, input, output }) => [
      [`cases/${name}.in`, input],
      [`cases/${name}.out`, output],
    ])),
  };
}
