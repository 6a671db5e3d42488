/** The wait for the verdict on a model solution in each other language, beside TypeScript's. */
import { join } from "@std/path";
import { grouped } from "@shared/authoring/text/text.ts";
import { table } from "../../kata/cli/layout.ts";
import type { Report } from "../../kata/judge/report.ts";
import { median } from "../../kata/judge/timing.ts";
import type { LanguageInfo } from "../../kata/languages/language.ts";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../../kata/languages/languages.ts";
import { duration } from "../../kata/system/amounts.ts";
import { isFile } from "../../kata/system/files.ts";
import { problemPath } from "../../kata/system/paths.ts";
import { deno, type Finished, run } from "../../kata/system/subprocess.ts";
import { progress } from "../../kata/system/terminal.ts";

const ROUNDS = 3;

/** What a paste needs before it to compile by itself, and the command that does it. */
const BARE: Record<string, { prelude: string; command: string[] }> = {
  cpp: {
    prelude: "#include <bits/stdc++.h>\nusing namespace std;\nint main() {}\n",
    command: ["g++", "-std=c++20", "-O2"],
  },
  java: { prelude: "import java.util.*;\n", command: ["javac"] },
};

interface Waits {
  checked: number;
  /** For the kata's own plain solution. */
  plainMs: number;
  /** For a file that was just saved, and for the same file again. */
  editedMs: number;
  againMs: number;
  bareMs: number;
}

function succeeded(finished: Finished): Finished {
  if (!finished.ok) throw new Error(finished.stdout + finished.stderr);
  return finished;
}

async function oneRound(
  folder: string,
  language: LanguageInfo,
  id: string,
  source: string,
): Promise<Waits> {
  const options = { cwd: folder, env: { INIT_CWD: folder } }, bare = BARE[language.id];
  const judge = (file: string): Promise<Finished> =>
    deno(["run", "-A", "kata/main.ts", "judge", id, file, "--json"], options).then(succeeded);
  // A comment that no cache has seen.
  const file = language.solutionFile,
    text = `${source}${bare ? `// ${crypto.randomUUID()}\n` : ""}`;
  Deno.writeTextFileSync(join(folder, file), text);
  const plain = await judge(problemPath(id, DEFAULT_LANGUAGE.solutionFile));
  const edited = await judge(file), { checked }: Report = JSON.parse(edited.stdout);
  const waits = { checked, plainMs: plain.ms, editedMs: edited.ms, againMs: edited.ms, bareMs: 0 };
  if (!bare) return waits;
  const again = await judge(file), [compiler, ...flags] = bare.command;
  Deno.writeTextFileSync(join(folder, file), bare.prelude + text);
  const compiled = succeeded(await run(compiler, [...flags, file], options));
  return { ...waits, againMs: again.ms, bareMs: compiled.ms };
}

/** By heading: how to work a column's figure out, and how to show it. */
type Columns = Record<string, [of: (waits: Waits) => number, show: (figure: number) => string]>;

const times = (ratio: number): string => `${ratio.toFixed(1)}×`;
const COMMON: Columns = {
  answers: [(waits) => waits.checked, (figure) => grouped(Math.round(figure))],
  TypeScript: [(waits) => waits.plainMs, duration],
  "after an edit": [(waits) => waits.editedMs, duration],
};
const INTERPRETED: Columns = {
  ...COMMON,
  "÷ TypeScript": [(waits) => waits.editedMs / waits.plainMs, times],
};
const COMPILED: Columns = {
  ...COMMON,
  unchanged: [(waits) => waits.againMs, duration],
  "bare compile": [(waits) => waits.bareMs, duration],
  "added ÷ bare": [(waits) => (waits.editedMs - waits.plainMs) / waits.bareMs, times],
};

/** A table for each language that has a solution to one of these katas. `folder` is a project's copy. */
export async function* languageTables(folder: string, ids: string[]): AsyncIterable<string[]> {
  for (const language of LANGUAGES) {
    const columns = Object.entries(language.id in BARE ? COMPILED : INTERPRETED);
    const rows = new Map<string, number[]>();
    for (const id of language === DEFAULT_LANGUAGE ? [] : ids) {
      const file = problemPath(id, language.solutionFile), rounds: Waits[] = [];
      if (!isFile(file)) continue;
      progress(`Measuring ${id} in ${language.name}`);
      // The language's first round of all fills the caches, and is not counted.
      while (rounds.length < ROUNDS + Number(rows.size === 0)) {
        rounds.push(await oneRound(folder, language, id, Deno.readTextFileSync(file)));
      }
      rows.set(id, columns.map(([, [of]]) => median(rounds.slice(-ROUNDS).map(of))));
    }
    if (rows.size === 0) continue;
    rows.set("(median)", columns.map((_, i) => median([...rows.values()].map((row) => row[i]))));
    yield table([
      [language.name, ...columns.map(([heading]) => heading)],
      ...[...rows].map(([id, row]) => [id, ...columns.map(([, [, show]], i) => show(row[i]))]),
    ]);
  }
}
