import { assertEquals, assertStringIncludes } from "@std/assert";
import { refusal } from "@shared/authoring/suite.ts";
import { problem } from "./problem.ts";

Deno.test("frog-jump: pastes and bare numbers are read", () => {
  const pastes = [
    "Input: stones = [0, 1, 3]",
    "stones =\n[0,\n1,3]",
    "0 1 3",
    "0, 1, 3",
    "0\n1\n3",
  ];
  for (const text of pastes) assertEquals(problem.parse(text), [[0, 1, 3]]);
});

Deno.test("frog-jump: what breaks the rules is refused on its own line", () => {
  for (
    const [text, message] of [
      ["[0]", "line 1: found a length of 1, wanted a length from 2"],
      ["3\n0 1 3", "line 1: found 3, wanted a first stone at 0"],
      ["[0,\n2,\n2]", "line 3: found 2, wanted more than 2"],
      ["[0,2147483648]", "found 2147483648"],
      ["[0,1.0]", 'found "1.0"'],
      ["[0,1,]", 'found "]"'],
      ["[0,1 3]", 'wanted "," or "]"'],
      ["0 1 2,000", "wanted the same separator"],
      ["[0,1]\n[0,2]", "line 2: found"],
      [JSON.stringify([...Array(20_001).keys()]), "wanted a length from 2 to 20000"],
    ]
  ) assertStringIncludes(refusal(problem, text), message);
});
