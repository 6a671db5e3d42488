import { count, printable } from "@shared/authoring/text/text.ts";
import type { Move } from "../../practice/sync/sides.ts";
import { sync } from "../../practice/sync/sync.ts";
import { practicePath, shown } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";

function moveText({ reason, what, to }: Move): string {
  const name = printable(what), place = shown(practicePath(to));
  return {
    "both-changed": `Both sides changed ${name}. One is in place, and the other is ${place}`,
    "attempt-replaced":
      `One side reset ${name}. What the other added to the old attempt is in ${place}`,
    "id-taken": `Each side had a different ${name}. This machine's is now ${place}`,
  }[reason];
}

export async function command(request: { remote?: string }): Promise<void> {
  const { remote, pulled, pushed, moves } = await sync(request.remote);
  const changes = `${count(pulled, "file")} changed here, and ${pushed} there`;
  print(`In step with ${printable(remote)}: ${changes}.`, moves.map(moveText));
}
