import { type Assignment, dayOf, readAssignments } from "../../catalogue/assignments.ts";
import { problemIds } from "../../catalogue/problems.ts";
import { type Person, readBoard } from "../../publish/board.ts";
import { bold, dim, note, print, screenSize } from "../../system/terminal.ts";
import { table } from "../layout.ts";

const EMPTY = "No one has submitted a solution yet.";

/** A row for each kata, and a column for each person. */
type Table = { title: string; rows: string[][] };

function cell(person: Person, id: string, isOverdue: boolean): string {
  const states = (["merged", "open", "draft"] as const).filter((list) => person[list].includes(id));
  return states.join(", ") || (isOverdue ? "overdue" : "·");
}

/** One table for each of the group's sets, and one for the other katas that someone has begun. */
export function boardTables(people: Person[], sets: Assignment[], today: string): Table[] {
  const tableOf = (title: string, ids: string[], isOverdue: boolean): Table => ({
    title,
    rows: [
      ["kata", ...people.map(({ handle }) => handle)],
      ...ids.map((id) => [id, ...people.map((person) => cell(person, id, isOverdue))]),
    ],
  });
  const begun = new Set(
    people.flatMap(({ merged, open, draft }) => [...merged, ...open, ...draft]),
  );
  const others = [...begun.difference(new Set(sets.flatMap(({ katas }) => katas)))].sort();
  return [
    ...sets.map(({ name, due, katas }) => tableOf(`${name}, due ${due}`, katas, due < today)),
    tableOf(sets.length > 0 ? "Other katas" : "Katas", others, false),
  ].filter(({ rows }) => rows.length > 1);
}

/** The same rows in parts that fit a width, each with the first column. */
export function fitted(rows: string[][], width: number): string[][][] {
  const widths = rows[0].map((_, i) => 2 + Math.max(...rows.map((row) => row[i].length)));
  const parts: number[][] = [[0]];
  for (let i = 1; i < widths.length; i++) {
    const last = parts.at(-1)!, used = last.reduce((sum, column) => sum + widths[column], 0);
    if (last.length > 1 && used + widths[i] - 2 > width) parts.push([0, i]);
    else last.push(i);
  }
  return parts.map((columns) => rows.map((row) => columns.map((i) => row[i])));
}

/** A set's name is anyone's text, so it may not act as Markdown or HTML, or mention a person. */
const escaped = (text: string): string =>
  text.replace(/[\\`*_[\]<>&|~#!$]/g, "\\$&").replaceAll("@", "@&#8203;");

export function boardMarkdown(tables: Table[]): string {
  const line = (cells: string[]): string => `| ${cells.map(escaped).join(" | ")} |`;
  return tables.map(({ title, rows: [head, ...rest] }) =>
    `### ${escaped(title)}\n\n${[head, head.map(() => "---"), ...rest].map(line).join("\n")}`
  ).join("\n\n");
}

export async function command(request: { json?: boolean; markdown?: boolean }): Promise<void> {
  const people = await readBoard(), assignments = readAssignments(problemIds(), note);
  if (request.json) return print(JSON.stringify({ people, assignments }));
  const tables = boardTables(people, assignments, dayOf(new Date()));
  if (request.markdown) return print(boardMarkdown(tables) || EMPTY);
  for (const { title, rows } of tables) {
    print(bold(title), fitted(rows, screenSize().columns).map((part) => [table(part), ""]));
  }
  if (people.length === 0) print(EMPTY);
  print(dim("This is as of your last fetch. To update it: git fetch --all --prune"));
}
