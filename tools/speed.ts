/** `deno task speed`: the waits and the memory that `docs/figures.md` reports. */
import { parseArgs } from "node:util";
import { join, relative } from "@std/path";
import { grouped } from "@shared/authoring/text/text.ts";
import {
  checkedId,
  loadCatalogueFolder,
  problemIds,
  referenceFile,
} from "../kata/catalogue/problems.ts";
import { table } from "../kata/cli/layout.ts";
import { duration } from "../kata/system/amounts.ts";
import { median } from "../kata/judge/timing.ts";
import { UsageError } from "../kata/system/errors.ts";
import { scratchFolder } from "../kata/system/exit.ts";
import { later } from "../kata/system/lazy.ts";
import { ROOT, userPath } from "../kata/system/paths.ts";
import { print, progress } from "../kata/system/terminal.ts";
import { besideTable } from "./speed/beside.ts";
import { copyProject, multiplyStatements } from "./speed/copy.ts";
import { languageTables } from "./speed/languages.ts";
import { kataWait, saveToFailureMs, type Wait } from "./speed/latency.ts";
import { worstSolve } from "./speed/scale.ts";

const inStarts = ({ ms, startMs }: Wait): string =>
  `${duration(ms)} = ${(ms / startMs).toFixed(1)} starts`;

function summary(waits: Wait[], pick: (ratios: number[]) => number): string {
  return `${pick(waits.map(({ ms, startMs }) => ms / startMs)).toFixed(1)} starts`;
}

async function printTypeScriptWaits(folder: string, ids: string[]): Promise<void> {
  const passes: Wait[] = [], failures: Wait[] = [], rows: string[][] = [];
  for (const id of ids) {
    progress(`Measuring ${id}`);
    const loaded = await loadCatalogueFolder(id), { sizes, cap } = loaded.generator.scale;
    Deno.writeTextFileSync(join(folder, "starter.ts"), loaded.problem.starter);
    passes.push(await kataWait(folder, ["judge", id, relative(ROOT, referenceFile(id))], 0));
    failures.push(await kataWait(folder, ["judge", id, "starter.ts"], 1));
    const atCap = cap > sizes[3] && await worstSolve(folder, loaded, cap);
    rows.push([
      id,
      inStarts(passes.at(-1)!),
      inStarts(failures.at(-1)!),
      atCap ? `${grouped(cap)}: ${duration(atCap.ms)}, ${Math.round(atCap.mb)} MB` : "",
    ]);
  }
  const worst = (ratios: number[]): number => Math.max(...ratios);
  const startMs = median(passes.map((wait) => wait.startMs));
  print(
    `An empty Deno start takes ${duration(startMs)}.`,
    ...table([
      ["problem", "judge the reference", "fail on a sample", "solve at the cap"],
      ...rows,
      ["(median)", summary(passes, median), summary(failures, median)],
      ["(worst)", summary(passes, worst), summary(failures, worst)],
    ]),
    "",
    `Save to failure, in watch: ${
      inStarts({ ms: await saveToFailureMs(folder, ids[0]), startMs })
    }`,
    `List ${problemIds().length} problems: ${inStarts(await kataWait(folder, ["list"], 0))}`,
  );
  multiplyStatements(folder, 10);
  print(
    `List ${10 * problemIds().length} problems: ${inStarts(await kataWait(folder, ["list"], 0))}`,
  );
}

const WORKBENCH_KATAS = 3;
const USAGE = "Usage: deno task speed [--languages | --workbench | --beside <checkout>] [id…]";

export async function main(args: string[]): Promise<number> {
  const { values: { languages, workbench, beside, ...unknown }, positionals } = parseArgs({
    args,
    options: {
      languages: { type: "boolean" },
      workbench: { type: "boolean" },
      beside: { type: "string" },
    },
    strict: false,
  });
  if (Object.keys(unknown).length > 0 || beside === true) throw new UsageError(USAGE);
  const chosen = await Promise.all(positionals.map((id) => checkedId(id, problemIds())));
  const ids = chosen.length > 0 ? chosen : problemIds();
  using scratch = scratchFolder();
  copyProject(scratch.path);
  if (beside) print(...await besideTable(scratch.path, userPath(beside), ids));
  else if (workbench) {
    // It loads Playwright, which no other measure needs.
    const { workbenchTable } = await later<typeof import("./speed/workbench.ts")>(
      "./speed/workbench.ts",
      import.meta,
    );
    print(...await workbenchTable(scratch.path, ids.slice(0, WORKBENCH_KATAS)));
  } else if (languages) {
    for await (const lines of languageTables(scratch.path, ids)) print(...lines, "");
  } else await printTypeScriptWaits(scratch.path, ids);
  return 0;
}
