import { assertEquals, assertStringIncludes } from "@std/assert";
import { refusal } from "@shared/authoring/suite.ts";
import { problem } from "./problem.ts";

Deno.test("stickers: pastes with any quotes are read", () => {
  for (
    const text of [
      'Input: stickers = ["ab", "c"], target = "abc"',
      "stickers =\n['ab','c']\ntarget =\n'abc'",
      "[“ab”, ‘c’] “abc”",
    ]
  ) assertEquals(problem.parse(text), [["ab", "c"], "abc"]);
});

Deno.test("stickers: what breaks the rules is refused on its own line", () => {
  for (
    const [text, message] of [
      ['[]\n"a"', "line 1: found a length of 0"],
      ['["a",""]\n"a"', 'line 1: found ""'],
      ['["abcdefghijk"]\n"a"', "a length from 1 to 10 for stickers[0]"],
      ['["a"]\n"A"', 'line 2: found "A"'],
      [`["a"]\n"a'`, "line 2: found"],
      [`["a"]\n"${"a".repeat(21)}"`, "a length from 1 to 20 for target"],
      [`${JSON.stringify(Array(501).fill("a"))}\n"a"`, "a length from 1 to 500"],
    ]
  ) assertStringIncludes(refusal(problem, text), message);
});
