import { assertEquals, assertStringIncludes } from "@std/assert";
import { boardMarkdown, boardTables, fitted } from "./board.ts";

const PEOPLE = [
  { handle: "a_b", merged: ["one", "three"], open: ["one"], draft: [] },
  { handle: "c", merged: [], open: [], draft: ["one"] },
];
const SETS = [{ name: "<b>Week|1</b>", due: "2027-01-31", katas: ["one", "two"] }];

Deno.test("a set's kata is overdue from the day after its date, and other katas follow", () => {
  assertEquals(boardTables(PEOPLE, SETS, "2027-02-01").map(({ rows }) => rows.slice(1)), [
    [["one", "merged, open", "draft"], ["two", "overdue", "overdue"]],
    [["three", "merged", "·"]],
  ]);
  assertEquals(boardTables(PEOPLE, SETS, "2027-01-31")[0].rows[2], ["two", "·", "·"]);
});

Deno.test("names stay text in Markdown", () => {
  assertStringIncludes(
    boardMarkdown(boardTables(PEOPLE, SETS, "")),
    "### \\<b\\>Week\\|1\\</b\\>, due 2027-01-31\n\n| kata | a\\_b | c |\n| --- | --- | --- |\n",
  );
});

Deno.test("people who do not fit the width go in a further table", () => {
  assertEquals(fitted([["id", "aaa", "bbb", "ccc"]], 12), [[["id", "aaa", "bbb"]], [[
    "id",
    "ccc",
  ]]]);
});
