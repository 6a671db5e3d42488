/** `deno task test [flags for deno test]`. */
import { join } from "@std/path";
import { filesUnder } from "../kata/system/files.ts";
import { ROOT } from "../kata/system/paths.ts";
import { deno } from "../kata/system/subprocess.ts";

export async function main(flags: string[]): Promise<number> {
  // The end-to-end tests start processes, so their names keep them out of a bare `deno test`.
  const endToEnd = ["tests", "kata", "tools"].flatMap((folder) => filesUnder(join(ROOT, folder)))
    .filter((file) => file.endsWith(".e2e.ts"));
  for (
    const args of [["--doc", "shared"], ["--parallel", "kata", "problems", "tools"], [
      "-A",
      "--parallel",
      ...endToEnd,
    ]]
  ) {
    const { ok } = await deno(["test", ...args, ...flags], { inherit: true });
    if (!ok) return 1;
  }
  return 0;
}
