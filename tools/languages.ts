/** Judges doocs/leetcode's Python, C++ and Java as pasted. `docs/languages.md` has the method. */
import { parseArgs } from "node:util";
import { basename, join } from "@std/path";
import { Random } from "@shared/authoring/random.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { table } from "../kata/cli/layout.ts";
import { listingOf } from "../kata/catalogue/listing.ts";
import { problemIds } from "../kata/catalogue/problems.ts";
import type { Report } from "../kata/judge/report.ts";
import type { LanguageInfo } from "../kata/languages/language.ts";
import { DEFAULT_LANGUAGE, LANGUAGES, requireConfinement } from "../kata/languages/languages.ts";
import { UsageError } from "../kata/system/errors.ts";
import { scratchFolder } from "../kata/system/exit.ts";
import { entriesOf, filesIn, statOf } from "../kata/system/files.ts";
import { userPath } from "../kata/system/paths.ts";
import { deno, type Finished } from "../kata/system/subprocess.ts";
import { note, print } from "../kata/system/terminal.ts";
import { type Specimen, specimens, starterFor } from "./importing/corpus.ts";
import { causeOf, type Result } from "./languages/causes.ts";
import { copyProject } from "./speed/copy.ts";

const USAGE = "Usage: deno task languages <checkout of doocs/leetcode> [number…] " +
  "[--katas] [--sample <problems>] [--seed <word>] [--lang <id>]…";

function solutionsIn(root: string, number: number, { endings }: LanguageInfo): string[] {
  const hundred = number - number % 100, digits = (n: number): string => `${n}`.padStart(4, "0");
  const range = join(root, "solution", `${digits(hundred)}-${digits(hundred + 99)}`);
  const { name } = entriesOf(range).find(({ name }) => name.startsWith(`${digits(number)}.`))!;
  return filesIn(join(range, name), endings[0]).filter((file) => /Solution\d*\.\w+$/.test(file));
}

function kata(project: string, args: string[], input?: string): Promise<Finished> {
  const options = { cwd: project, env: { INIT_CWD: project }, input };
  return deno(["run", "-A", "kata/main.ts", ...args, "--json"], options);
}

/** Whether it came in with nothing unread, and its TypeScript passes the examples. */
async function imports(project: string, specimen: Specimen, against: string): Promise<boolean> {
  const { number, statement, solutions } = specimen;
  Deno.writeTextFileSync(join(project, "starter.ts"), starterFor(solutions[0], statement).starter);
  const flags = ["--id", `p${number}`, "--starter", "starter.ts", "--against", against];
  const { ok, stdout } = await kata(project, ["import", "-", ...flags], statement);
  return ok && JSON.parse(stdout).unread.length === 0;
}

async function judged(
  project: string,
  id: string,
  file: string,
): Promise<Omit<Result, "number" | "language" | "file">> {
  const { code, stdout, stderr } = await kata(project, ["judge", id, file]);
  if (code > 1) return { verdict: "no verdict", message: oneLine(stderr, 300) };
  const { verdict, cases, counterexample: found, error }: Report = JSON.parse(stdout);
  if (verdict === "accepted") return { verdict };
  const message = oneLine(error?.message ?? `${found?.actual} for ${found?.expected}`, 300);
  return { verdict, failed: cases.at(-1)?.name, input: found?.input.slice(0, 200), message };
}

function summary(results: Result[], languages: LanguageInfo[]): string[] {
  const each = (some: Result[], cell: (own: Result[]) => string): string[] =>
    languages.map(({ id }) => cell(some.filter(({ language }) => language === id)));
  const share = (own: Result[]): string => {
    const accepted = own.filter(({ verdict }) => verdict === "accepted").length;
    return `${accepted} of ${own.length}, ${(100 * accepted / (own.length || 1)).toFixed(1)}%`;
  };
  const refused = results.filter(({ verdict }) => verdict !== "accepted");
  const causes = [...Map.groupBy(refused, (result) => causeOf(result, results))]
    .sort(([, a], [, b]) => b.length - a.length);
  return table([
    ["", ...languages.map(({ name }) => name)],
    ["Accepted", ...each(results, share)],
    ...causes.map(([cause, some]) => [cause, ...each(some, (own) => `${own.length}`)]),
  ]);
}

export async function main(args: string[]): Promise<number> {
  const { values, positionals: [folder, ...chosen] } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      katas: { type: "boolean", default: false },
      sample: { type: "string", default: "Infinity" },
      seed: { type: "string", default: "languages" },
      lang: { type: "string", multiple: true },
    },
  });
  const languages = LANGUAGES.filter(({ id }) =>
    (values.katas || id !== DEFAULT_LANGUAGE.id) && (values.lang?.includes(id) ?? true)
  );
  const root = userPath(folder ?? "."), most = Number(values.sample);
  if (!statOf(join(root, "solution")) || !(most > 0) || !languages[0]) throw new UsageError(USAGE);

  for (const { solutionFile } of languages) requireConfinement(solutionFile);
  using scratch = scratchFolder();
  copyProject(scratch.path);
  const katas = new Map(values.katas ? problemIds().map((id) => [listingOf(id).leetcode, id]) : []);
  const isWanted = (n: number): boolean =>
    chosen[0] ? chosen.includes(`${n}`) : values.katas ? katas.has(n) : n % 2 === 1;
  const all = [...specimens(root, isWanted)]
    .filter(({ number, solutions }) => katas.has(number) || solutions.length > 0);
  const results: Result[] = [];
  let tried = 0, measured = 0;
  for (const specimen of new Random(values.seed).shuffled(all)) {
    const { number } = specimen, [against] = solutionsIn(root, number, DEFAULT_LANGUAGE);
    tried++;
    if (!katas.has(number) && !await imports(scratch.path, specimen, against)) continue;
    for (const language of languages) {
      for (const file of solutionsIn(root, number, language)) {
        const result = await judged(scratch.path, katas.get(number) ?? `p${number}`, file);
        results.push({ number, language: language.id, file: basename(file), ...result });
        note(JSON.stringify(results.at(-1)));
      }
    }
    if (++measured >= most) break;
  }
  print(
    values.katas
      ? `${measured} katas were tried.`
      : `Of ${all.length} problems with TypeScript, ${tried} were tried in an order drawn from the ` +
        `seed "${values.seed}", and ${measured} imported with nothing unread.`,
    ...summary(results, languages),
  );
  return 0;
}
