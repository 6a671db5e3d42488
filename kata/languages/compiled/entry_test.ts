import { assertEquals } from "@std/assert";
import * as s from "@shared/authoring/schema.ts";
import { codeOf } from "./declarations.ts";
import { planFor } from "./entry.ts";

const SIGNATURE = (
  s.defineProblem({
    id: "a",
    title: "A",
    entry: "solve",
    input: { a: s.int(), b: s.int() },
    output: s.int(),
  })
).signature;

Deno.test("comments and literal text are blanked, and nothing moves", () => {
  assertEquals(
    codeOf(`a = 1'000 + '{'; // }\nR"x(")x" /* \n */ "\\"}" b`),
    `a = 1'000 +    ;     \n            \n          b`,
  );
});

Deno.test("the entry is found under its own name, or as the one function that can be it", () => {
  for (
    const [source, found] of [
      ["class Solution { public: int solve(int a, int b) { } };", "Solution.solve"],
      ["int solve(int a, int b) { } int main() { }", "undefined.solve"],
      ["class Solution { int f(int, int); }; int Solution::f(int a, int b) { }", "Solution.f"],
      [
        "class Solution { int g(int a, int b) { } int f(map<int, int> a, int b) { g(); } };",
        "Solution.f",
      ],
      [
        "class Solution { int[] d = new int[] {1}; @SuppressWarnings({}) int x; int f(int a, int b) { } }",
        "Solution.f",
      ],
      [
        "struct Sets { void join(int a, int b) { } }; class Solution { int f(int a, int b) { } };",
        "Solution.f",
      ],
      [
        "#define A {\nclass Solution { /* int solve() { } */ int f(int a, int b) { f(); } };",
        "Solution.f",
      ],
      [
        "public class Main { static int f(int a, int b) { } void main(String[] a) { f(); } }",
        "Main.f",
      ],
      [
        "class Solution { int f(int a, int b) { } int g(int a, int b) { } };",
        "Any of f, g could be the solution. Name it solve",
      ],
      [
        "class Solution { int f(int a) { } };",
        "There is no class Solution with a method solve, which takes 2 arguments",
      ],
    ]
  ) {
    const { misfit, owner, methods } = planFor(SIGNATURE, source);
    assertEquals(misfit ?? `${owner}.${methods[1].name}`, found, source);
  }
});
