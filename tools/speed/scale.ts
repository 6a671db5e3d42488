/** `kata solve` on the hard shapes at a large size: the worst time and memory, parsing included. */
import { join } from "@std/path";
import { hardInputs } from "@shared/authoring/inputs/generated.ts";
import type { LoadedProblem } from "../../kata/catalogue/problems.ts";
import { deno } from "../../kata/system/subprocess.ts";

/** Linux keeps the true peak. Elsewhere, the memory at exit is the nearest figure. */
const REPORT_PEAK = `addEventListener("unload", () => {
  const peak = Deno.build.os === "linux" && Deno.readTextFileSync("/proc/self/status").match(/VmHWM:\\s*(\\d+)/)[1];
  console.error("peak", peak ? peak / 1024 : Deno.memoryUsage().rss / 2 ** 20);
});`;

export async function worstSolve(
  folder: string,
  { problem, generator }: LoadedProblem,
  n: number,
): Promise<{ ms: number; mb: number }> {
  const input = join(folder, "input.txt"),
    preload = join(folder, "peak.js"),
    worst = { ms: 0, mb: 0 };
  Deno.writeTextFileSync(preload, REPORT_PEAK);
  for (const { args } of hardInputs(generator, n)) {
    Deno.writeTextFileSync(input, problem.format(args));
    const started = performance.now();
    const { ok, stderr } = await deno([
      "run",
      "-A",
      "--preload",
      preload,
      "kata/main.ts",
      "solve",
      problem.id,
      input,
    ], { cwd: folder });
    if (!ok) throw new Error(stderr);
    worst.ms = Math.max(worst.ms, performance.now() - started);
    worst.mb = Math.max(worst.mb, Number(stderr.match(/peak (\S+)/)![1]));
  }
  return worst;
}
