/** Whole programs in each language, judged from their source. */
import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import type { Problem } from "@shared/authoring/contract.ts";
import { defineTextProblem } from "@shared/authoring/text_problem.ts";
import { runnerFor } from "../kata/languages/languages.ts";
import { LoadFailure } from "../kata/runners/runner.ts";
import { folderWith, HOP } from "./support/sandbox.ts";
import { testWith } from "./support/toolchains.ts";

const CONTEST = defineTextProblem({ id: "double", title: "Double", memoryLimitMb: 64 });

/** Each doubles a number by recursion. On -1 it throws at line 3, and on -2 it hoards memory. */
const PROGRAMS: [language: string, name: string, source: string][] = [
  [
    "typescript",
    "a.js",
    `n = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
const solve = (n) => n && 2 + solve(n - 1);
if (n == -1) throw new Error("on purpose");
if (n == -2) for (const all = [];;) all.push(new Uint8Array(1e6).fill(1));
console.log(solve(n));`,
  ],
  [
    "python",
    "a.py",
    `def solve(n): return n and 2 + solve(n - 1)
n = int(input())
if n == -1: raise ValueError("on purpose")
if n == -2: [b"x" * 10**6 for _ in range(10**6)]
if __name__ == "__main__": print(solve(n))`,
  ],
  [
    "cpp",
    "a.cpp",
    `#include <cstdio>
int n, y1, next; int solve(int n) { return n ? 2 + solve(n - 1) : 0; }
int main() { scanf("%d", &n); if (n == -1) throw "on purpose";
  while (n == -2) (new volatile char[2000])[0] = 1;
  printf("%d\\n", solve(n)); }`,
  ],
  [
    "java",
    "my post.java",
    `package week1; import java.util.*; public class Boj1000 {
  public static void main(String[] args) { int n = new Scanner(System.in).nextInt();
    if (n == -1) throw new IllegalStateException("on purpose");
    for (var all = new ArrayList<>(); n == -2;) all.add(new int[100000]);
    System.out.println(solve(n)); }
  static int solve(int n) { return n == 0 ? 0 : 2 + solve(n - 1); } }`,
  ],
];

async function outcomesOf(problem: Problem, name: string, source: string, inputs: unknown[]) {
  using folder = folderWith({ [name]: source });
  await using runner = await runnerFor(problem, folder.file, 60_000);
  const outcomes = [];
  for (const input of inputs) outcomes.push(...await runner.run([[input]], { capture: true }));
  return outcomes;
}

for (const [id, name, source] of PROGRAMS) {
  testWith(
    id,
    `${id}: a whole program gets an answer, an error's line, or a memory limit`,
    async () => {
      // As a web page gives it, and Windows saves it.
      const pasted = `\ufeff${source.replace(" + ", "\u00a0+ ").replaceAll("\n", "\r\n")}`;
      const [deep, thrown, hoard] = await outcomesOf(CONTEST, name, pasted, [
        "100000\n",
        "-1\n",
        "-2\n",
      ]);
      assertEquals([deep.answer, deep.fault], ["200000", undefined]);
      assertEquals([thrown.fault?.verdict, thrown.fault?.line], ["runtime-error", 3]);
      assertMatch(thrown.fault!.message, /on purpose|Threw char/);
      assertEquals(hoard.fault?.verdict, "memory-limit");
    },
  );

  testWith(id, `${id}: a whole program that does not compile is blamed on its line`, async () => {
    const broken = source.replace("n == -1", "n = = -1");
    const { fault } = await assertRejects(
      () => outcomesOf(CONTEST, name, broken, ["1"]),
      LoadFailure,
    );
    assertEquals([fault.verdict, fault.line], ["compile-error", 3]);
  });
}

testWith(
  "python",
  "a file that reads its input is a program, unless it has the entry",
  async () => {
    const program = "print(len(input()) == 7)\n";
    const method = `def ${HOP.entry}(stones): return False\nif __name__ == "__main__": ${program}`;
    for (const [source, answer] of [[program, "true"], [method, "false"]]) {
      assertEquals((await outcomesOf(HOP, "a.py", source, [[0, 1, 3]]))[0].answer, answer);
    }
  },
);

Deno.test("a TypeScript program may use its problem's files, and no others", async () => {
  using secret = folderWith({ secret: "7" });
  const problem = { ...CONTEST, files: { input: "a.in", output: "a.out" } };
  const source = 'Deno.writeTextFileSync("a.out", Deno.readTextFileSync(path()));\n' +
    'function path(): string { return Deno.readTextFileSync("a.in"); }';
  const [own, other] = await outcomesOf(problem, "a.ts", source, ["a.in", secret.file]);
  assertEquals(own.answer, "a.in");
  assertMatch(other.fault!.message, /Requires read access/);
});

Deno.test("a TypeScript program imports no file of the user's", async () => {
  const source = 'import "../solution.ts"; prompt();';
  await assertRejects(() => outcomesOf(CONTEST, "a.ts", source, ["1"]), LoadFailure, "is one file");
});
