import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { deno } from "../kata/system/subprocess.ts";
import { Project, SOURCE } from "./support/project.ts";

/** How many different numbers there are. It has no hand-written inputs at all. */
function withProblem() {
  const project = new Project([]), at = "problems/kinds";
  project.write(`${at}/README.md`, "# Kinds\n");
  project.write(
    `${at}/problem.ts`,
    `import { defineProblem, int, list } from "@shared/authoring/schema.ts";
    export const problem = defineProblem({ id: "kinds", title: "Kinds", entry: "f", output: int(),
      input: { nums: list(int(-1e9, 1e9), [1, 60_000]) } });`,
  );
  project.write(`${at}/solution.ts`, "export const f = (nums: number[]) => new Set(nums).size;");
  project.write(`${at}/cases/sample-1.in`, "[1,1]\n");
  project.write(`${at}/cases/sample-1.out`, "1\n");
  const judged = (body: string, ...flags: string[]) =>
    project.json([
      "judge",
      "kinds",
      project.write("a.ts", `function f(nums) {\n${body}\nreturn new Set(nums).size;\n}`),
      ...flags,
    ]);
  return { project, judged, [Symbol.dispose]: () => project[Symbol.dispose]() };
}

Deno.test("the hunt finds what only the attempt's constants and branches lead to", async (t) => {
  using kinds = withProblem();
  for (
    const [fault, isCause] of [
      ["if (nums.includes(777_123)) return 0;", (nums) => nums.join() === "777123"],
      ["if (nums.length === 777) return 0;", (nums) => nums.length === 777],
      [
        "return new Set(nums.map((n) => Math.abs(n) % 777_123 + ':' + Math.sign(n))).size;",
        (nums) => nums.length === 2,
      ],
      ["if (nums.join() === '31,41,59') return 0;", (nums) => nums.join() === "31,41,59"],
      [
        "if (nums[0] === 5151 && nums[1] === 7272) return 0;",
        (nums) => nums.join() === "5151,7272",
      ],
    ] as [string, (nums: number[]) => boolean][]
  ) {
    await t.step(fault, async () => {
      const { verdict, cases, counterexample } = await kinds.judged(fault);
      assertEquals(verdict, "wrong-answer");
      assert(isCause(JSON.parse(counterexample.input)), counterexample.input);
      if (!fault.includes("%")) assertMatch(cases.at(-1).name, /^hunt-/);
    });
  }
});

Deno.test("a right solution passes the same way each time, and its dead lines are named", async () => {
  using kinds = withProblem();
  const body = "if (nums.length > 1e5) {\nnums.pop();\nnums.pop();\n}";
  const [first, second] = [await kinds.judged(body), await kinds.judged(body)];
  assertEquals([first.verdict, first.passed], ["accepted", second.passed]);
  assertStringIncludes(first.notes.join(), "No input reached lines 3-4");
});

Deno.test("a verdict never comes from the counting copy", async () => {
  using kinds = withProblem();
  assertEquals(
    (await kinds.judged("if (/__a[t]/.test(String(f))) return -1;")).verdict,
    "accepted",
  );
});

Deno.test("a pattern that is slow only when grown is found, and outlined", async () => {
  using kinds = withProblem();
  // Quadratic only for a long flat stretch and then a rise, which no named shape has.
  const { verdict, cases, outline } = await kinds.judged(
    `let flat = 0, rise = nums.length - 1;
    while (flat < rise && nums[flat] === nums[flat + 1]) flat++;
    while (nums[rise] > nums[rise - 1]) rise--;
    for (let i = 0; i < flat; i++) for (let j = rise + 1; j < nums.length; j++) nums[i] = Number(String(nums[i]));`,
    "--time-limit",
    "300ms",
  );
  assertEquals(verdict, "time-limit");
  assertMatch(`${cases.at(-1).name} ${outline}`, /^hunt-\d+ nums: [\d,]+ numbers/);
});

Deno.test("a search with no memo is found where only parity makes it fail", async () => {
  using project = new Project([]);
  project.write("problems/pay/README.md", "# Pay\n");
  project.write(
    "problems/pay/problem.ts",
    `import { bool, defineProblem, int, list } from "@shared/authoring/schema.ts";
    export const problem = defineProblem({ id: "pay", title: "Pay", entry: "f", output: bool(),
      input: { coins: list(int(1, 1e9), [1, 12]), sum: int(0, 10_000) } });`,
  );
  const right = `(coins, sum) => {
    const can = new Set([0]);
    for (const paid of can) for (const coin of coins) if (paid + coin <= sum) can.add(paid + coin);
    return can.has(sum);
  }`;
  project.write("problems/pay/solution.ts", `export const f = ${right};`);
  project.write("problems/pay/cases/sample-1.in", "[2]\n1\n");
  project.write("problems/pay/cases/sample-1.out", "false\n");
  const file = project.write(
    "a.ts",
    `function f(coins, sum) {
      const values = [...new Set(coins)].sort((a, b) => b - a);
      if (values[0] > 50) return (${right})(coins, sum);
      const can = (i, left) => {
        if (i === values.length - 1) return left % values[i] === 0;
        for (let paid = 0; paid <= left; paid += values[i]) if (can(i + 1, left - paid)) return true;
        return false;
      };
      return can(0, sum);
    }`,
  );
  const { verdict } = await project.json(["judge", "pay", file, "--time-limit", "300ms"]);
  assertMatch(verdict, /^(time-limit|too-slow)$/);
});

Deno.test("derived inputs catch a fault of each kind: caps, counters, keys and sums", async () => {
  const faults = [
    "differences in bytes",
    "sums wrap at 32 bits",
    "repairs at most 5,000 places back",
    "removing breaks the chain of probes",
    "compares only 1,000 pairs",
    "cells joined with no separator",
    "same-shape: numbers joined",
    "a hash modulo a prime",
    "gives up on long cycles",
    "looks only for short odd cycles",
    "raised-stack: sly: keeps values in 16 bits",
    "sum-of-minimums: sly: multiplies in 32 bits",
    "joins the parts of a slope",
    "compares the rest by a hash",
  ];
  const { stdout, stderr } = await deno(["task", "strength", "development", ...faults], {
    cwd: SOURCE,
  });
  const all = stdout + stderr;
  assertMatch(all, /Rejected (\d+) of \1 wrong/);
  for (const fault of faults) assertStringIncludes(all, fault);
});

Deno.test("a hunted answer that is too large for the second solution too is no failure", async () => {
  using kinds = withProblem();
  kinds.project.edit("problems/kinds/problem.ts", "output: int()", "output: list(int())");
  kinds.project.write("problems/kinds/cases/sample-1.out", "[1]\n");
  const source = "export const f = (nums) => Array(nums.join() === '31,41' ? 9e6 : 1).fill(1);";
  const file = kinds.project.write("problems/kinds/solution.ts", source);
  const { verdict, skipped } = await kinds.project.json([
    "judge",
    "kinds",
    file,
    "--against",
    file,
  ]);
  assertEquals([verdict, skipped > 0], ["accepted", true]);
});

/** Judges a solution to a problem that has only its declaration, a reference and one sample. */
async function judgedOn(input: string, reference: string, sample: string[], solution: string) {
  using project = new Project([]);
  project.write("problems/any/README.md", "# Any\n");
  project.write(
    "problems/any/problem.ts",
    `import * as s from "@shared/authoring/schema.ts";
    const n = s.size(0, 2000);
    export const problem = s.defineProblem({ id: "any", title: "Any", entry: "f", ${input} });`,
  );
  project.write("problems/any/solution.ts", `export const f = ${reference};`);
  project.write("problems/any/cases/sample-1.in", sample[0]);
  project.write("problems/any/cases/sample-1.out", sample[1]);
  return await project.json(["judge", "any", project.write("a.ts", `const f = ${solution};`)]);
}

Deno.test("a negative marker is tried as a value", async () => {
  const { counterexample } = await judgedOn(
    "input: { head: s.linkedList(s.int(-1e5, 1e5), n), pos: s.cycleAt(n) }, output: s.bool()",
    `(node) => {
      for (const seen = new Set(); node && !seen.has(node); node = node.next) seen.add(node);
      return node !== null;
    }`,
    ["[1] 0", "true"],
    `(node) => {
      for (; node && node.val !== -48213; node = node.next) node.val = -48213;
      return node !== null;
    }`,
  );
  assertEquals(counterexample.input, "[-48213]\n-1\n");
});

Deno.test("words that differ but agree in several checksums are tried", async () => {
  const { verdict } = await judgedOn(
    "input: { a: s.word(s.LOWERCASE, n), b: s.word(s.LOWERCASE, n) }, output: s.bool()",
    "(a, b) => [...a].sort().join() === [...b].sort().join()",
    ['"ab" "ba"', "true"],
    `(...words) => {
      const [a, b] = words.map((word) => {
        const sums = [0, 0, 0, 0];
        for (const code of new TextEncoder().encode(word)) {
          sums[code % 2] += code, sums[2] ^= code, sums.push(sums.pop() + code * code);
        }
        return sums.join();
      });
      return a === b;
    }`,
  );
  assertEquals(verdict, "wrong-answer");
});

Deno.test("a counterexample has distinct values where they fail too", async () => {
  const { counterexample } = await judgedOn(
    "input: { head: s.linkedList(s.int(-9, 9), n) }, output: s.linkedList(s.int())",
    "(head) => head",
    ["[]", "[]"],
    "(head) => { if (head?.next) head.next.next = head; return head; }",
  );
  assertEquals(counterexample.input, "[1,2]\n");
});
