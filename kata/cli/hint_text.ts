/** Hints and model solutions, for a person. */
import { printable } from "@shared/authoring/text/text.ts";
import type { Editorial, Hints } from "../actions/hint.ts";
import { KATA } from "../system/paths.ts";
import { bold, type Lines } from "../system/terminal.ts";
import { markdown } from "./layout.ts";

/** The latest hint, or the one of this number. */
export function hintLines({ seen, total }: Hints, number: number = seen.length): string[] {
  return [bold(`Hint ${number} of ${total}`), ...markdown(seen[number - 1])];
}

export function modelSolutionLines({ solution, language, pattern }: Editorial): Lines {
  return [
    bold(`Model solution, in ${language.name}`),
    "",
    printable(solution).trimEnd(),
    pattern && ["", `The lesson on this pattern: ${KATA} learn ${pattern}`],
  ];
}
