import { dayOf, readAssignments } from "../../catalogue/assignments.ts";
import { problemIds } from "../../catalogue/problems.ts";
import { readBoard } from "../../publish/board.ts";
import { requireRepository } from "../../publish/commits.ts";
import { bold, dim, note, print, screenSize } from "../../system/terminal.ts";
import { boardMarkdown, boardTables, fitted } from "../board_text.ts";
import { table } from "../layout.ts";

const EMPTY = "No one has submitted a solution yet.";

export async function run(
  { json, markdown }: { json?: boolean; markdown?: boolean },
): Promise<void> {
  await requireRepository();
  const people = await readBoard(), assignments = readAssignments(problemIds(), note);
  if (json) return print(JSON.stringify({ people, assignments }));
  const tables = boardTables(people, assignments, dayOf(new Date()));
  if (markdown) return print(boardMarkdown(tables) || EMPTY);
  for (const { title, rows } of tables) {
    print(
      bold(title),
      ...fitted(rows, screenSize().columns).flatMap((part) => [...table(part), ""]),
    );
  }
  if (people.length === 0) print(EMPTY);
  print(dim("This is as of your last fetch. To update it: git fetch --all --prune"));
}
