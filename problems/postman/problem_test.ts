import { assertEquals, assertStringIncludes } from "@std/assert";
import { arbitraryInputs, testParser } from "@shared/authoring/parser_suite.ts";
import { refusal } from "@shared/authoring/suite.ts";
import { minFatigue } from "./fast.ts";
import { generator } from "./generate.ts";
import { problem } from "./problem.ts";

testParser(problem, minFatigue, arbitraryInputs(generator, 0.25));

Deno.test("postman: lower-case marks are read as capitals", () => {
  assertEquals(problem.parse("2\np.\n.k\n1 2\n3 4"), [["P.", ".K"], [[1, 2], [3, 4]]]);
});

Deno.test("postman: what breaks the rules is refused on its own line", () => {
  for (
    const [text, message] of [
      ["501\n", 'line 1: found "501", wanted N, a whole number from 2 to 500'],
      ["2\nPK\n.P\n1 1\n1 1", "line 3: found a second P"],
      ["2\n.K\n..\n1 1\n1 1", "line 3: found a map with no P"],
      ["2\n.P\n..\n1 1\n1 1", "line 3: found a map with no K"],
      ["2\nPK.\n..\n1 1\n1 1", 'line 2: found "PK."'],
      ["2\nPK\n..\n1 0\n1 1", 'line 4: found "0"'],
      ["2\nPK\n..\n1 1\n1 1000001", 'line 5: found "1000001"'],
    ]
  ) assertStringIncludes(refusal(problem, text), message);
});
