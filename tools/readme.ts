/**
 * `deno task readme [--check]`: the tracks in the README, the table of all katas, and each lesson's
 * list of katas.
 */
import { join } from "@std/path";
import { patternOf, readLessons } from "../kata/catalogue/lessons.ts";
import { inTrackOrder, type KataSummary } from "../kata/catalogue/listing.ts";
import { problemIds, statementOf } from "../kata/catalogue/problems.ts";
import { UsageError } from "../kata/system/errors.ts";
import { replace, textOf } from "../kata/system/files.ts";
import { CONFIG, problemPath, ROOT } from "../kata/system/paths.ts";
import { deno } from "../kata/system/subprocess.ts";
import { print } from "../kata/system/terminal.ts";

const MARK = "<!-- deno task readme writes this table -->";
const TABLE = new RegExp(`(?<=${MARK}\n\n)(\\|.*\n)*`);
const LESSON_LIST = /(?<=^## Katas\n)[^]*/m;
/** The katas that the project began with. Each crowns its track, so the README names it. */
const FIRST_KATAS = ["barlog", "postman", "frog-jump", "stickers"];

/** The first sentence after the track line says what the task is. */
function taskOf(id: string): string {
  const [, , paragraph = ""] = statementOf(id, problemPath(id)).split(/\n{2,}/);
  return paragraph.replaceAll("\n", " ").replace(/(?<=[.?]) .*/, "").replaceAll("|", "\\|");
}

function table(heads: string[], rows: unknown[][]): string {
  return [heads, heads.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join(
    "",
  );
}

function trackTable(tracks: [string, KataSummary[]][]): string {
  const link = ({ id }: KataSummary): string => `[${id}](problems/${id}/README.md)`;
  const ends = (katas: KataSummary[]): KataSummary[] =>
    katas.filter(({ id }, i) => FIRST_KATAS.includes(id) || i === katas.length - 1);
  return table(
    ["Track", "Katas", "From", "To"],
    tracks.map((
      [name, katas],
    ) => [name, katas.length, link(katas[0]), ends(katas).map(link).join(", ")]),
  );
}

function catalogue(tracks: [string, KataSummary[]][]): string {
  const row = (
    { id, difficulty, leetcode }: KataSummary,
  ): unknown[] => [`[${id}](${id}/README.md)`, difficulty, leetcode, taskOf(id)];
  const sections = tracks.map(([name, katas]) =>
    `## ${name}\n\n${table(["Kata", "Level", "LeetCode", "Task"], katas.map(row))}`
  );
  const opening =
    "Start one by its name or its LeetCode number, with `deno task kata start <kata>`. " +
    "Each track runs from easy to hard.";
  return ["# The katas", "<!-- deno task readme writes this page -->", opening, ...sections]
    .join("\n\n");
}

/** Each lesson's file and its text, which ends with the katas whose editorials link to it. */
function lessonPages(katas: KataSummary[]): [file: string, text: string][] {
  const byPattern = Map.groupBy(katas, ({ id }) => patternOf(id));
  return [...readLessons()].map(([pattern, text]) => {
    const file = `docs/patterns/${pattern}.md`;
    if (!LESSON_LIST.test(text)) throw new UsageError(`${file} has lost the line ## Katas`);
    const items = (byPattern.get(pattern) ?? []).map(({ id, difficulty }, i) =>
      `${i + 1}. [${id}](../../problems/${id}/README.md) (${difficulty})\n`
    );
    return [file, text.replace(LESSON_LIST, items.length > 0 ? `\n${items.join("")}` : "")];
  });
}

async function formatted(input: string): Promise<string> {
  return (await deno(["fmt", "--quiet", "--config", CONFIG, "--ext=md", "-"], { input })).stdout;
}

export async function main(args: string[]): Promise<number> {
  if (args.some((arg) => arg !== "--check")) {
    throw new UsageError("Usage: deno task readme [--check]");
  }
  const readme = Deno.readTextFileSync(join(ROOT, "README.md"));
  if (!TABLE.test(readme)) throw new UsageError(`README.md has lost the line ${MARK}`);
  const listed = inTrackOrder(problemIds(), problemPath).filter(({ track }) => track !== null);
  const tracks = [...Map.groupBy(listed, ({ track }) => track!)];
  const summary = await formatted(trackTable(tracks));
  const stale = Object.entries({
    "README.md": readme.replace(TABLE, () => summary),
    "problems/README.md": await formatted(catalogue(tracks)),
    ...Object.fromEntries(lessonPages(listed)),
  }).filter(([name, text]) => textOf(join(ROOT, name)) !== text);
  for (const [name, text] of stale) {
    if (args.length === 0) replace(join(ROOT, name), text);
    else print(`${name} is out of date. Run: deno task readme`);
  }
  return args.length > 0 && stale.length > 0 ? 1 : 0;
}
