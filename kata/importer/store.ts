/** Writes a draft into `practice/`, whole or not at all. */
import { extname, join } from "@std/path";
import { oneLine, printable } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import { create, entriesOf, rename, replace } from "../system/files.ts";
import { KATA, practicePath, problemPath, RESERVED_ON_WINDOWS, shown } from "../system/paths.ts";
import { writeIndex } from "../catalogue/case_files.ts";
import {
  ID_PATTERN,
  leetcodeNumberIn,
  loadProblem,
  problemIds,
  statementOf,
} from "../catalogue/problems.ts";
import { runnerFor } from "../languages/languages.ts";
import { formatted } from "../languages/typescript/checks.ts";
import { type Draft, LONGEST_ID, type SourceFile } from "./draft.ts";
import { loadedFrom, longResults, tryOnExamples } from "./second_solution.ts";

/** Why a new problem cannot have this id, or nothing if it can. */
export function whyNotFree(id: string): string | undefined {
  const advice = "Choose another with --id";
  if (id === "") return "No id can be made from the title. Give one with --id.";
  if (!ID_PATTERN.test(id) || id.length > LONGEST_ID || RESERVED_ON_WINDOWS.test(id)) {
    return `"${oneLine(id, 70)}" cannot be an id. ${advice}: a letter and then a-z, 0-9 and ` +
      `single hyphens, up to ${LONGEST_ID} in all.`;
  }
  if (id === "lib") return `practice/lib is for your own helpers. ${advice}.`;
  if (problemIds().includes(id)) {
    return `The catalogue has ${id}. ${advice}, or start that kata with: ${KATA} start ${id}`;
  }
  if (entriesOf(practicePath()).some(({ name }) => name.toLowerCase() === id)) {
    return `${shown(practicePath(id))} exists already, and is left alone. ${advice}.`;
  }
}

export function requireFreeId(id: string): void {
  const reason = whyNotFree(id);
  if (reason) throw new UsageError(reason);
}

/** Whether this very problem has been imported under the draft's id. */
export function isStored(draft: Draft): boolean {
  return statementOf(draft.id, practicePath(draft.id)) === readmeOf(draft);
}

/** The catalogue's kata for the same problem: by its number on LeetCode, or else by its title. */
export function kataFor({ number, title }: Draft): string | undefined {
  return problemIds().find((id) => {
    const statement = statementOf(id, problemPath(id));
    return number
      ? leetcodeNumberIn(statement) === number
      : statement.toLowerCase().startsWith(`# ${title.toLowerCase()}\n`);
  });
}

/** In a fence that nothing in the statement can close, so that none of it acts as Markdown. */
function readmeOf({ title, text, number, slug }: Draft): string {
  const origin = [number && `LeetCode problem ${number}.`, slug && `Its slug is \`${slug}\`.`];
  return [
    `# ${title.replace(/[\\`*_[\]<>&]/g, "\\$&")}`,
    `\`\`\`text\n${printable(text).replace(/`{3,}/g, "``")}\n\`\`\``,
    ...number || slug ? ["## Origin", origin.filter(Boolean).join(" ")] : [],
  ].join("\n\n") + "\n";
}

async function writeProblem(folder: string, source: string): Promise<void> {
  const result = await formatted(source);
  if ("text" in result) return replace(join(folder, "problem.ts"), result.text);
  throw new Error(`deno fmt refused the generated problem.ts: ${result.complaint}`);
}

export async function store(draft: Draft, second?: SourceFile): Promise<void> {
  requireFreeId(draft.id);
  const folder = practicePath(`.${draft.id}.${crypto.randomUUID()}.tmp`);
  try {
    await writeProblem(folder, draft.source);
    create(join(folder, "README.md"), readmeOf(draft));
    for (const { name, input, output } of draft.cases) {
      create(join(folder, "cases", `${name}.in`), input);
      create(join(folder, "cases", `${name}.out`), output);
    }
    writeIndex(join(folder, "cases"));
    const loaded = loadedFrom(draft, await loadProblem(draft.id, folder), folder);
    if (second) {
      const file = join(folder, `brute_force${extname(second.file).toLowerCase()}`);
      create(file, second.source);
      await using runner = await runnerFor(loaded.problem, file);
      await tryOnExamples(loaded, runner, shown(second.file));
      const longs = draft.withLongs ? await longResults(loaded, runner) : [];
      if (longs[0]) await writeProblem(folder, draft.withLongs!(longs));
    }
    // This fails, and replaces nothing, if another run has filled the folder meanwhile.
    rename(folder, practicePath(draft.id));
  } catch (error) {
    await Deno.remove(folder, { recursive: true }).catch(() => {});
    requireFreeId(draft.id);
    throw error;
  }
}
