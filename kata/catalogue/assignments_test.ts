import { assertEquals, assertMatch } from "@std/assert";
import { parseAssignments } from "./assignments.ts";

function read(text: string) {
  const warnings: string[] = [];
  const sets = parseAssignments(text, ["a", "b"], (warning) => warnings.push(warning));
  return { sets, warning: warnings.join("\n") };
}

const file = (...assignments: unknown[]) => JSON.stringify({ assignments });

Deno.test("sets come soonest first, and one with no name gets one", () => {
  const late = { name: "Late", due: "2027-02-01", katas: ["a"] };
  assertEquals(read(file(late, { due: "2027-01-31", katas: ["b"] })), {
    sets: [{ name: "Set 2", due: "2027-01-31", katas: ["b"] }, late],
    warning: "",
  });
});

Deno.test("what cannot be read is named, and the rest stands", () => {
  assertMatch(read("{").warning, /not JSON/);
  assertMatch(read("null").warning, /"assignments"/);
  assertMatch(read(file({ due: "2027-02-30", katas: [] })).warning, /Set 1 needs a "due" date/);
  const { sets, warning } = read(file({ due: "2027-01-31", katas: ["a", "c"] }));
  assertEquals(sets[0].katas, ["a"]);
  assertMatch(warning, /names "c"/);
});
