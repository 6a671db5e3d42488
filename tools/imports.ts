/** Measures `kata import` on a checkout of doocs/leetcode. `docs/importing.md` has the method. */
import { parseArgs } from "node:util";
import { join } from "@std/path";
import { table } from "../kata/cli/layout.ts";
import { RULES } from "../kata/importer/reading/rules.ts";
import { readStatement } from "../kata/importer/statement.ts";
import { UsageError } from "../kata/system/errors.ts";
import { statOf } from "../kata/system/files.ts";
import { userPath } from "../kata/system/paths.ts";
import { print, progress } from "../kata/system/terminal.ts";
import { type Specimen, specimens, starterFor } from "./importing/corpus.ts";
import { type Result, tried } from "./importing/trial.ts";

type Test = (result: Result) => unknown;

const isRead: Test = ({ unread }) => unread?.length === 0;
const isRefused: Test = ({ report }) => report!.verdict !== "accepted";

/** Each row counts the results that pass its first test, among those that pass its second. */
const ROWS: [string, Test, Test][] = [
  ["Imported", ({ unread }) => unread, () => true],
  ["Imported with nothing unread", isRead, () => true],
  ["Refused, and doubtful", ({ report }) => report!.doubtful, ({ report }) => report],
  [
    "Refused, and not doubtful",
    (one) => isRefused(one) && !one.report!.doubtful,
    ({ report }) => report,
  ],
];

function share(results: Result[], counts: Test, among: Test): string {
  const whole = results.filter(among), part = whole.filter(counts).length;
  if (whole.length === 0) return "-";
  return `${part} of ${whole.length}, ${(100 * part / whole.length).toFixed(1)}%`;
}

/** In how many statements each rule reads a sentence, least first. */
function printUses(all: Iterable<Specimen>): number {
  const uses = new Map(Object.keys(RULES).map((name) => [name, new Set<number>()]));
  for (const { number, statement, solutions: [solution] } of all) {
    const starter = solution && starterFor(solution, statement).starter;
    try {
      readStatement(statement, { starter, onRule: (name) => uses.get(name)!.add(number) });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
    }
  }
  const rows = [...uses].sort(([, a], [, b]) => a.size - b.size);
  print(...table(rows.map(([name, { size }]) => [name, `${size}`])));
  return 0;
}

export async function main(args: string[]): Promise<number> {
  const flag = { type: "boolean" } as const;
  const { values, positionals: [folder, ...numbers] } = parseArgs({
    args,
    options: { even: flag, judge: flag, json: flag, rules: flag },
    allowPositionals: true,
  });
  if (!folder || !statOf(join(userPath(folder), "solution"))) {
    throw new UsageError(
      "Usage: deno task imports <checkout of doocs/leetcode> [numbers] [--even] [--judge] [--json] [--rules]",
    );
  }
  const isWanted = (number: number): boolean =>
    numbers.length > 0 ? numbers.includes(`${number}`) : number % 2 === (values.even ? 0 : 1);
  if (values.rules) return printUses(specimens(userPath(folder), isWanted));
  const results: Result[] = [];
  for (const specimen of specimens(userPath(folder), isWanted)) {
    if (specimen.solutions.length === 0) continue;
    progress(`Problem ${specimen.number}`);
    results.push(await tried(specimen, values.judge ?? false));
    if (values.json) print(JSON.stringify(results.at(-1)));
  }
  if (values.json) return 0;
  const rows = ROWS.map(([name, counts, among]) => [
    name,
    ...["function", "class"].map((kind) =>
      share(results.filter((result) => result.kind === kind), counts, among)
    ),
  ]);
  print(...table([["", "Plain functions", "Classes"], ...rows]));
  return 0;
}
