/** The sandbox by itself, which costs one process where `kata judge` costs several. */
import { dirname, join } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { LoadFailure, type Outcome } from "../../kata/runners/runner.ts";
import { Sandbox } from "../../kata/languages/typescript/sandbox.ts";
import { scratchFolder } from "../../kata/system/exit.ts";
import { problem } from "../fixtures/problems/hop/problem.ts";

export const HOP = problem as Problem;
export const CROSSABLE = [[0, 1, 3]];

/** A folder with these files. `file` is the path of the first. */
export function folderWith(files: Record<string, string | Uint8Array>) {
  const scratch = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    Deno.mkdirSync(dirname(join(scratch.path, name)), { recursive: true });
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    Deno.writeFileSync(join(scratch.path, name), bytes);
  }
  return { ...scratch, file: join(scratch.path, Object.keys(files)[0]) };
}

/** What comes of one crossable river, for the first of these files. */
export async function outcomeOf(
  files: Record<string, string | Uint8Array>,
  problem = HOP,
  limitMs?: number,
): Promise<Outcome> {
  using folder = folderWith(files);
  await using sandbox = new Sandbox(problem, folder.file, limitMs);
  return await sandbox.run([CROSSABLE], { capture: true }).then(([outcome]) => outcome, (error) => {
    if (error instanceof LoadFailure) return { ms: 0, fault: error.fault };
    throw error;
  });
}
