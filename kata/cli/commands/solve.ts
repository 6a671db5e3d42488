import { solve } from "../../actions/solve.ts";
import { print } from "../../system/terminal.ts";
import { inputText } from "../input.ts";

export async function command({ id, input }: { id: string; input?: string }): Promise<void> {
  print(await solve({ id, input: inputText(input) }));
}
