/** `judge --case … --inspect`: one case, stopped for a debugger. */
import { join, relative } from "@std/path";
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { UsageError } from "../../system/errors.ts";
import { scratchFolder } from "../../system/exit.ts";
import { textOf } from "../../system/files.ts";
import { ROOT } from "../../system/paths.ts";
import { sourcesOf } from "./sources.ts";
import { deno } from "../../system/subprocess.ts";
import { confinement, fetchPackages } from "./sandbox_process.ts";

/** Returns the answer, if there was one. */
export async function debug(
  problem: Problem,
  file: string,
  args: Input,
  port: number = 9229,
): Promise<string | undefined> {
  if (port > 65_535) throw new UsageError("A port is at most 65535.");
  using scratch = scratchFolder();
  const argumentsFile = join(scratch.path, "arguments.json"), sources = sourcesOf(file);
  const answerFile = join(scratch.path, "answer.txt");
  await fetchPackages(sources);
  Deno.writeTextFileSync(argumentsFile, JSON.stringify([sources, problem.signature, args]));
  const { ok } = await deno([
    "run",
    // With --inspect-wait, the case could end before a slow debugger had set its breakpoints.
    `--inspect-brk=127.0.0.1:${port}`,
    ...confinement(relative(ROOT, argumentsFile)),
    `--allow-write=${answerFile}`,
    join(ROOT, "kata", "languages", "typescript", "child", "debug.ts"),
    ...[argumentsFile, answerFile],
  ], { inherit: true, cwd: ROOT });
  return ok ? textOf(answerFile) : undefined;
}
