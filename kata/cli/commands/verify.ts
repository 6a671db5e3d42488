import { count, oneLine } from "@shared/authoring/text/text.ts";
import { changedSince } from "../../catalogue/changed.ts";
import { problemIds } from "../../catalogue/problems.ts";
import { problemPath, shown } from "../../system/paths.ts";
import { green, note, print, progress, red, yellow } from "../../system/terminal.ts";
import type { Defect } from "../../verify/defect.ts";
import { startersHaveSoundTypes, verify } from "../../verify/verify.ts";

/** While one problem waits for its sandbox, another makes its inputs. */
const AT_ONCE = 2;

interface Options {
  write?: boolean;
  submissions: boolean;
  changed?: string;
}

function defectLines(id: string, { file, what, remedy, advice }: Defect): string[] {
  const mark = advice ? yellow("advice:") : red("✗");
  return [
    `${mark} ${shown(problemPath(id, file))} ${oneLine(what, 400)}`,
    `    ${oneLine(remedy, 400)}`,
  ];
}

export async function run(chosen: string | undefined, options: Options): Promise<number> {
  const all = options.changed === undefined ? problemIds() : await changedSince(options.changed);
  const ids = all.filter((id) => chosen === undefined || id === chosen), waiting = ids.values();
  const isStarterTypeChecked = ids.length > 1 && await startersHaveSoundTypes(ids);
  let code = 0;

  async function work(): Promise<void> {
    for (const id of waiting) {
      const defects: Defect[] = [];
      await verify(id, {
        ...options,
        isStarterTypeChecked,
        onStep: (step) => progress(`${id}: ${step}`),
        onWrite: (file) => note(`Wrote ${shown(file)}`),
        onDefect: (defect) => defects.push(defect),
      });
      const flaws = defects.filter(({ advice }) => !advice).length;
      print(
        ...defects.flatMap((defect) => defectLines(id, defect)),
        flaws === 0 ? `${green("✓")} ${id} is sound` : red(`${id} has ${count(flaws, "flaw")}`),
      );
      if (flaws > 0) code = 1;
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return code;
}
