import { count, oneLine } from "@shared/authoring/text.ts";
import { changedSince } from "../../catalogue/changed.ts";
import { problemIds } from "../../catalogue/problems.ts";
import { problemPath, shown } from "../../system/paths.ts";
import { green, note, print, progress, red, yellow } from "../../system/terminal.ts";
import { verify } from "../../verify/verify.ts";

interface Options {
  write?: boolean;
  submissions: boolean;
  changed?: string;
}

export async function run(chosen: string | undefined, options: Options): Promise<number> {
  const ids = options.changed === undefined ? problemIds() : await changedSince(options.changed);
  let code = 0;
  for (const id of ids.filter((id) => chosen === undefined || id === chosen)) {
    let defects = 0;
    await verify(id, {
      ...options,
      onStep: (step) => progress(`${id}: ${step}`),
      onWrite: (file) => note(`Wrote ${shown(file)}`),
      onDefect({ file, what, remedy, advice }): void {
        if (!advice) defects++;
        print(
          `${advice ? yellow("advice:") : red("✗")} ${shown(problemPath(id, file))} ${
            oneLine(what, 400)
          }`,
          `    ${oneLine(remedy, 400)}`,
        );
      },
    });
    print(
      defects === 0 ? `${green("✓")} ${id} is sound` : red(`${id} has ${count(defects, "flaw")}`),
    );
    if (defects > 0) code = 1;
  }
  return code;
}
