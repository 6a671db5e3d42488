import * as moved from "../actions/common/chosen_input.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { note } from "../system/terminal.ts";
import { inputChoice } from "./input.ts";

export type ChosenInput = moved.ChosenInput;

export function chosenInput(
  loaded: LoadedProblem,
  choice: { file?: string; case?: string; against?: string },
  warn: (text: string) => void = note,
): Promise<ChosenInput> {
  return moved.chosenInput(loaded, inputChoice(choice.file, choice.case), choice.against, warn);
}
