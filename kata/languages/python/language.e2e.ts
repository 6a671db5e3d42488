/** What is particular to Python. tests/conformance.e2e.ts has what all languages share. */
import { assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import * as s from "@shared/authoring/schema.ts";
import { testWith } from "../../../tests/support/toolchains.ts";
import { LoadFailure, type Outcome, type Runner } from "../../runners/runner.ts";
import { scratchFolder } from "../../system/exit.ts";
import { run } from "../../system/subprocess.ts";
import { runnerFor } from "../languages.ts";
import { findPython } from "./interpreter.ts";
import { language } from "./language.ts";

const problem = s.defineProblem({
  id: "double",
  title: "Double",
  entry: "double",
  input: { n: s.int(0, 1e6) },
  output: s.int(),
});
const method = (...lines: string[]) =>
  `class Solution:\n    def double(self, n):\n${lines.map((line) => `        ${line}\n`).join("")}`;
const RIGHT = method("return 2 * n");

async function withRunner<T>(source: string, work: (runner: Runner) => Promise<T>) {
  using scratch = scratchFolder();
  const file = join(scratch.path, "solution.py");
  Deno.writeTextFileSync(file, source);
  await using runner = await language.runner(problem, file, 10_000);
  return await work(runner);
}

/** The answer to 21, or the fault with its line. */
async function said(source: string) {
  const [{ answer, fault }] = await withRunner(source, (runner) => runner.run([[21]]))
    .catch((error): Outcome[] => {
      if (error instanceof LoadFailure) return [{ ms: 0, fault: error.fault }];
      throw error;
    });
  return answer ?? `${fault!.line}: ${fault!.message}`;
}

testWith("python", "a paste gives the same answer as a clean file", async () => {
  for (
    const source of [
      `\`\`\`python\r\n${RIGHT.replaceAll(" ", "\u00a0")}\u200b\`\`\``,
      `# From a list in Markdown\n${RIGHT.replace(/^/gm, "   ")}`,
      `${RIGHT.replace("double", "twice")}print(Solution().twice(1))`,
      method("return 2.0 * n"),
      `from fractions import Fraction\n${method("return Fraction(4 * n, 2)")}`,
      "class Solution:\n  @staticmethod\n  @cache\n  def twice(n, by=2): return by * n\n  def other(self): pass",
      "def helper(n): return n\ndef twice(n): return 2 * helper(n)",
    ]
  ) assertEquals(await said(source), "42", source);
});

testWith("python", "the site's names are there, and built-ins win over them", async () => {
  const uses = "[List, Optional, Counter, deque, heapq.heappush, heappop, bisect_left, " +
    "bisect.insort, random.choice, accumulate, reduce, xor, gcd, inf, ascii_lowercase, ListNode]";
  assertEquals(await said(method(uses, "return pow(n, 1, 100) * 2")), "42");
});

testWith("python", "recursion through a cache may be deep", async () => {
  const source = method("f = cache(lambda k: k and 1 + f(k - 1))", "return f(100_000)");
  assertEquals(await said(source), "100000");
});

testWith("python", "a message names the cause, and the learner's line", async () => {
  for (
    const [source, message] of [
      [`import no_such_package\n${RIGHT}`, /^1: .*\n.*pip install no_such_package$/],
      ["    def double(self, n):\n        return n", /^1: .*inside "class Solution:"/],
      [`${RIGHT}n = input()`, /^4: EOFError.*no standard input/],
      [method("return sum(xrange(n))"), /^3: NameError.*Python 2/],
      [method("return heappop([])"), /^3: IndexError/],
      [method("return True"), /^true \(not a number\)$/],
      [method("return inf"), /^Infinity \(not a number\)$/],
      [method("return TreeNode(3)"), /^TreeNode\(3\) \(not a number\)$/],
      [method("return 9 ** 9999"), /^(a number with thousands of digits|Infinity) \(not a/],
      [method("return map(int, 'x')"), /ValueError: invalid literal/],
    ] as const
  ) assertMatch(await said(source), message);
});

testWith("python", "the counting copy says which lines ran, and how often", async () => {
  const source = method("for _ in range(n):", "    pass", "if n > 5:", "    return 0", "return 1");
  await withRunner(source, async (runner) => {
    const blocks = await runner.loadCounting!(1000);
    assertEquals(blocks!.map(({ lines }) => lines), [[3, 7], [4, 4], [6, 6]]);
    const [few, endless] = await runner.run([[3], [5000]], { counted: true });
    assertEquals([few.answer, few.counts, endless.answer], ["1", [1, 3, 0], undefined]);
  });
});

testWith(
  "python",
  "a whole program may recurse deeply through a cache, in any thread",
  async () => {
    using scratch = scratchFolder();
    const file = join(scratch.path, "a.py");
    Deno.writeTextFileSync(
      file,
      `import functools, threading
f = functools.lru_cache(None)(lambda k: k and 1 + f(k - 1))
first = f(int(input()))
f.cache_clear()
threading.stack_size(2**28 - 2**20)
threading.Thread(target=lambda: print(f(first))).start()
`,
    );
    await using runner = await runnerFor(problem, file);
    const [{ answer, fault }] = await runner.run([[100_000]]);
    assertEquals([answer, fault], ["100000", undefined]);
  },
);

testWith("python", "a starter with nodes loads outside the judge", async () => {
  const input = { root: s.tree(s.int()), head: s.linkedList(s.int()) };
  const starter = language.starter(
    s.defineProblem({ id: "a", title: "A", entry: "f", input, output: s.treeNode() }),
  );
  assertEquals((await run((await findPython()).path, ["-c", starter])).stderr, "");
});

testWith("python", "what is too new for this Python names the version that has it", async () => {
  for (
    const [code, minor] of [["pairwise([])", 10], ["batched([], 1)", 12], [
      "heappush_max([], 1)",
      14,
    ]]
  ) {
    assertMatch(
      await said(method(`${code}`, "return 1")),
      new RegExp(`^1$|needs Python 3.${minor} or later`),
    );
  }
});
