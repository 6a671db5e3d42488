import { assertEquals, assertStringIncludes } from "@std/assert";
import { arbitraryInputs, testParser } from "@shared/authoring/parser_suite.ts";
import { refusal } from "@shared/authoring/suite.ts";
import { escapeLair } from "./fast.ts";
import { generator } from "./generate.ts";
import { problem } from "./problem.ts";

testParser(problem, escapeLair, arbitraryInputs(generator, 0.25));

Deno.test("barlog: what breaks the rules is refused on its own line", () => {
  for (
    const [text, message] of [
      ["3\n2 2\na a\na a\n1 1 a", 'line 1: found "3"'],
      ["1\n1001 2\n", 'line 2: found "1001", wanted n, a whole number from 2 to 1000'],
      ["1\n2 2\na a a\na\n1 1 a", 'line 3: found an extra "a"'],
      ["1\n2 2\na a\n\na\n1 1 a", "line 5: found 1 value, wanted row 2"],
      ["1\n2 2\na A\na a\n1 1 a", 'line 3: found "A"'],
      ["1\n2 2\na a\na a\n3 1 a", 'line 5: found "3", wanted the start row'],
      ["1\n2 2\na a\na a\n1 0 a", 'line 5: found "0", wanted the start column'],
      [`1\n2 2\na a\na a\n1 1 ${"a".repeat(21)}`, "wanted a card of 1 to 20 letters"],
    ]
  ) assertStringIncludes(refusal(problem, text), message);
});

Deno.test("barlog: a lair with no way out is noted, and task 2 answers -1", () => {
  const lair = problem.parse("2\n3 3\nb b b\nb a b\nb b b\n2 2 a");
  assertEquals(problem.breach(lair), "it breaks the promise that the lair has a way out");
  assertEquals(escapeLair(...lair), -1);
});
