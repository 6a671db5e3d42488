import { oneLine } from "@shared/authoring/text.ts";
import { UsageError } from "../errors.ts";
import { forLeetCode, forNode } from "../export/bundle.ts";
import { foreignImports } from "../imports.ts";
import { solutionFile } from "../judge/subject.ts";
import { shown } from "../paths.ts";
import { loadProblem } from "../problems.ts";
import { write } from "../terminal.ts";

export async function run(
  id: string,
  typed: string | undefined,
  { format }: { format: "leetcode" | "node" },
): Promise<void> {
  const file = Deno.realPathSync(solutionFile(id, typed));
  // The bundler would inline any file at all, such as the reference.
  const [foreign] = await foreignImports(file);
  if (foreign !== undefined) {
    throw new UsageError(
      `${shown(file)} imports "${oneLine(foreign, 80)}". A solution can import only from @shared/.`,
    );
  }
  write(
    Deno.stdout,
    await (format === "node" ? forNode : forLeetCode)(await loadProblem(id), file),
  );
}
