/** A right solution's verdict, here and in another checkout, in turn. */
import { join } from "@std/path";
import { table } from "../../kata/cli/layout.ts";
import { median } from "../../kata/judge/timing.ts";
import { duration } from "../../kata/system/amounts.ts";
import { isFile, textOf } from "../../kata/system/files.ts";
import { deno } from "../../kata/system/subprocess.ts";
import { progress } from "../../kata/system/terminal.ts";

const RUNS = 3;

async function verdictMs(root: string, id: string, file: string, cache: string): Promise<number> {
  const { ok, ms, stdout, stderr } = await deno(["run", "-A", "kata/main.ts", "judge", id, file], {
    cwd: root,
    // Deno's own cache would move with ours.
    env: { INIT_CWD: root, XDG_CACHE_HOME: cache, DENO_DIR: await denoDir },
  });
  if (!ok) throw new Error(`${id} in ${root}: ${stdout}${stderr}`);
  return ms;
}

const denoDir: Promise<string> = deno(["info", "--json"]).then(({ stdout }) =>
  JSON.parse(stdout).denoDir
);

/** Both judge the other's `solution.ts`, after an edit. `folder` is a copy of this project. */
export async function besideTable(folder: string, other: string, ids: string[]): Promise<string[]> {
  const rows: [id: string, theirs: number, first: number, again: number][] = [];
  for (const id of ids.filter((id) => isFile(join(other, "problems", id, "solution.ts")))) {
    progress(`Measuring ${id}`);
    const source = textOf(join(other, "problems", id, "solution.ts"))!,
      file = join(folder, "right.ts");
    const time = (root: string, cache: string): Promise<number> => {
      Deno.writeTextFileSync(file, `${source}// ${crypto.randomUUID()}\n`);
      return verdictMs(root, id, file, join(folder, "cache", cache));
    };
    const theirs: number[] = [], first: number[] = [], again: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      theirs.push(await time(other, "theirs"));
      first.push(await time(folder, String(run)));
      again.push(await time(folder, String(run)));
    }
    rows.push([id, median(theirs), median(first) / median(theirs), median(again) / median(theirs)]);
    Deno.removeSync(join(folder, "cache"), { recursive: true });
  }
  const middle = (column: 1 | 2 | 3): number => median(rows.map((row) => row[column]));
  rows.push(["(median)", middle(1), middle(2), middle(3)]);
  return table([
    ["problem", "there", "here, first ÷ there", "here, after an edit ÷ there"],
    ...rows.map(([id, ms, first, again]) => [id, duration(ms), first.toFixed(2), again.toFixed(2)]),
  ]);
}
