import { assertEquals } from "@std/assert";
import { programs } from "./programs.ts";

Deno.test("a file is a whole program if its code reads input, and not if a comment says so", () => {
  const sources = [
    "const r: RegExp = /'/; f('//'); // it's stdin",
    "const r: RegExp = /'/; f('//', process.stdin); // it's",
    'Deno.openSync("/dev/stdin");',
    "console.log(prompt());",
    "const prompt = () => 1; prompt();",
  ];
  assertEquals(sources.map((one) => programs.isProgram(one, false)), [
    false,
    true,
    true,
    true,
    false,
  ]);
});
