/** How long a right solution waits for its verdict, on an imported problem with a second solution. */
import { join, toFileUrl } from "@std/path";
import { median } from "../../kata/judge/timing.ts";
import { scratchFolder } from "../../kata/system/exit.ts";
import { create } from "../../kata/system/files.ts";
import { print, progress } from "../../kata/system/terminal.ts";
import { copyProject } from "../speed/copy.ts";
import { kataWait } from "../speed/latency.ts";
import type { Entry } from "./entries.ts";

export async function printWaits(entries: Entry[]): Promise<void> {
  using scratch = scratchFolder();
  const folder = scratch.path, starts: number[] = [];
  copyProject(folder);
  for (
    const [{ problem: { id }, cases }, [{ second, file }]] of Map.groupBy(
      entries,
      ({ loaded }) => loaded,
    )
  ) {
    progress(`Measuring ${id}`);
    const write = (name: string, text: string): unknown =>
      create(join(folder, "practice", id, name), text);
    write("README.md", `# ${id}\n`);
    write(
      "problem.ts",
      `import { testProblem } from "${
        toFileUrl(file)
      }";\nexport const { problem } = testProblem;\n`,
    );
    for (const { name, input, output } of cases()) {
      write(`cases/${name}.in`, input);
      write(`cases/${name}.out`, `${output}\n`);
    }
    write("right.ts", second!);
    const right = `practice/${id}/right.ts`;
    const { ms, startMs } = await kataWait(folder, ["judge", id, right, "--against", right], 0);
    starts.push(ms / startMs);
    print(`${id}: ${(ms / startMs).toFixed(1)} starts`);
  }
  print(`The median wait is ${median(starts).toFixed(1)} empty Deno starts.`);
}
