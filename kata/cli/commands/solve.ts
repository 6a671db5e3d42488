import { solve } from "../../actions/solve.ts";
import { note, print } from "../../system/terminal.ts";
import { inputText } from "../input.ts";

export async function run(id: string, typed: string | undefined): Promise<void> {
  print(await solve({ id, input: inputText(typed) }, note));
}
