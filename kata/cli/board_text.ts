/** The board as tables: a row for each kata, and a column for each person. */
import type { Assignment } from "../catalogue/assignments.ts";
import type { Person } from "../publish/board.ts";

export interface BoardTable {
  title: string;
  rows: string[][];
}

function cell(person: Person, id: string, isOverdue: boolean): string {
  const states = (["merged", "open", "draft"] as const).filter((list) => person[list].includes(id));
  return states.join(", ") || (isOverdue ? "overdue" : "·");
}

/** One table for each of the group's sets, and one for the other katas that someone has begun. */
export function boardTables(people: Person[], sets: Assignment[], today: string): BoardTable[] {
  const tableOf = (title: string, ids: string[], isOverdue: boolean): BoardTable => ({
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

export function boardMarkdown(tables: BoardTable[]): string {
  const line = (cells: string[]): string => `| ${cells.map(escaped).join(" | ")} |`;
  return tables.map(({ title, rows: [head, ...rest] }) =>
    [`### ${escaped(title)}\n`, line(head), line(head.map(() => "---")), ...rest.map(line)].join(
      "\n",
    )
  ).join("\n\n");
}
