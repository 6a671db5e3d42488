/** Writes a draft into `practice/`, whole or not at all. */
import { join } from "@std/path";
import { oneLine, printable } from "@shared/authoring/text.ts";
import { UsageError } from "../system/errors.ts";
import { create, entriesOf, rename } from "../system/files.ts";
import { CONFIG, practicePath, RESERVED_ON_WINDOWS, shown } from "../system/paths.ts";
import { deno } from "../system/subprocess.ts";
import { writeIndex } from "../catalogue/case_files.ts";
import { ID_PATTERN, problemIds } from "../catalogue/problems.ts";
import { type Draft, LONGEST_ID } from "./draft.ts";

/** Throws unless a new problem can have this id. */
export function requireFreeId(id: string): void {
  const advice = "Choose another with --id";
  if (id === "") throw new UsageError("No id can be made from the title. Give one with --id.");
  if (!ID_PATTERN.test(id) || id.length > LONGEST_ID || RESERVED_ON_WINDOWS.test(id)) {
    throw new UsageError(
      `"${oneLine(id, 70)}" cannot be an id. ${advice}: a letter and then a-z, 0-9 and single ` +
        `hyphens, up to ${LONGEST_ID} in all.`,
    );
  }
  if (id === "lib") throw new UsageError(`practice/lib is for your own helpers. ${advice}.`);
  if (problemIds().includes(id)) throw new UsageError(`The catalogue has ${id}. ${advice}.`);
  if (entriesOf(practicePath()).some(({ name }) => name.toLowerCase() === id)) {
    throw new UsageError(
      `${shown(practicePath(id))} exists already, and is left alone. ${advice}.`,
    );
  }
}

/** In a fence that nothing in the statement can close, so that none of it acts as Markdown. */
export function readmeOf({ title, text }: Draft): string {
  const heading = title.replace(/[\\`*_[\]<>&]/g, "\\$&");
  return `# ${heading}\n\n\`\`\`text\n${printable(text).replace(/`{3,}/g, "``")}\n\`\`\`\n`;
}

async function formatted(source: string): Promise<string> {
  const { ok, stdout, stderr } = await deno(["fmt", "--config", CONFIG, "-"], { input: source });
  if (!ok) throw new Error(`deno fmt refused the generated problem.ts: ${stderr}`);
  return stdout;
}

export async function store(draft: Draft): Promise<void> {
  requireFreeId(draft.id);
  const source = await formatted(draft.source);
  const folder = practicePath(`.${draft.id}.${crypto.randomUUID()}.tmp`);
  try {
    create(join(folder, "problem.ts"), source);
    create(join(folder, "README.md"), readmeOf(draft));
    for (const { name, input, output } of draft.cases) {
      create(join(folder, "cases", `${name}.in`), input);
      create(join(folder, "cases", `${name}.out`), output);
    }
    writeIndex(join(folder, "cases"));
    // This fails, and replaces nothing, if another run has filled the folder meanwhile.
    rename(folder, practicePath(draft.id));
  } catch (error) {
    await Deno.remove(folder, { recursive: true }).catch(() => {});
    requireFreeId(draft.id);
    throw error;
  }
}
