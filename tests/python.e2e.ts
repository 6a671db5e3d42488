/** A Python learner's loop: own tests beside the verdict, pasted, run by hand and graded. */
import { symlinkSync } from "node:fs";
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { pythonCommand } from "../kata/languages/python/interpreter.ts";
import { addKind } from "./support/kinds.ts";
import { Project, SOURCE } from "./support/project.ts";
import { testWith } from "./support/toolchains.ts";

const TESTS = "practice/hop/my_test.py";
const method = (name: string, body: string) =>
  `class Solution:\n    def ${name}(self, nums: List[int]):\n        ${body}\n`;
const tally = (total: string) =>
  `class f:\n    sum = 0\n    def add(self, n): self.sum += n\n    def total(self): return ${total}\n`;
const testFile = (...bodies: string[]) =>
  `import unittest\nfrom solution import *\nclass Mine(unittest.TestCase):\n${
    bodies.map((body, i) => `    def test_${i + 1}(self): ${body}\n`).join("")
  }unittest.main()\n`;

/** By kind of answer: a right solution, in another form than the reference's, and a wrong one. */
const SOLUTIONS: Record<string, [string, string]> = {
  checker: [
    method("f", "return len(nums) - 1 - nums[::-1].index(max(nums))"),
    method("f", "return 0"),
  ],
  "in-place": [method("f", "nums.reverse()"), method("f", "return nums[::-1]")],
  linked: [method("f", "return nums.next"), method("f", "return nums")],
  calls: [tally("self.sum"), tally("self.sum % 3")],
};

testWith("python", "a pasted test is red until the solution is right, for any kind", async () => {
  using project = new Project(["hop"]);
  // A test that is run by hand finds the harness by a relative path.
  const languages = join("kata", "languages");
  symlinkSync(join(SOURCE, languages), join(project.root, languages), "junction");
  for (const [id, [right, wrong]] of Object.entries(SOLUTIONS)) {
    addKind(project, id);
    const file = `practice/${id}/my_test.py`;
    await project.expect(0, ["start", id, "--lang", "python"]);
    project.write(`practice/${id}/solution.py`, wrong);
    const { test } = await project.json(["judge", id]);
    project.write(file, project.read(file) + test);
    assertMatch(
      (await project.run(pythonCommand(), [file])).all,
      /FAIL: .*TestCounterexample1[^]*Ran 2/,
      id,
    );
    project.write(`practice/${id}/solution.py`, right);
    assertMatch((await project.run(pythonCommand(), [file])).all, /Ran 2 tests[^]*\nOK/, id);

    // A kata with no mistakes still tells a wrong test from a right one.
    assertStringIncludes(await project.expect(0, ["grade", id]), "nothing to grade against");
  }
});

testWith("python", "the tests stand beside the verdict, each failure with its line", async () => {
  using project = new Project(["hop"]);
  await project.expect(0, ["start", "hop", "--lang", "python"]);
  project.write("practice/lib/truth.py", "YES = True\n");
  project.write(
    "practice/lib/test_truth.py",
    "def test_it():\n    assert Counter('aa')['a'] == 2\n",
  );
  project.write(
    "practice/hop/solution.py",
    `import truth\n${method("canCross", "return truth.YES")}`,
  );
  project.write(
    TESTS,
    testFile("print('ok', end='')", "self.assertFalse(Solution().canCross([0]))"),
  );
  const { verdict, tests } = await project.json(["judge", "hop"]);
  assertEquals([verdict, tests.passed, tests.failures], ["wrong-answer", 2, [{
    name: "Mine.test_2",
    file: TESTS,
    line: 5,
    message: "AssertionError: True is not false",
  }]]);

  project.write(TESTS, testFile("[b'x' * 10**6 for _ in count()]"));
  assertMatch(await project.expect(1, ["judge", "hop"]), /Mine.test_1\n.*more than 256 MB/);
  project.write(TESTS, "\ndef (");
  assertMatch(await project.expect(1, ["grade", "hop"]), /do not load\n.*my_test.py:2\n.*SyntaxE/);
});

testWith("python", "grade counts what Python tests catch, and names wrong ones", async () => {
  using project = new Project(["hop"]);
  const expecting = (stones: string, answer: string) =>
    `self.assertIs(Solution().canCross(stones=${stones}), ${answer})`;
  const grade = (code: number, id = "hop") => project.expect(code, ["grade", id, "--lang", "py"]);
  project.write(TESTS, testFile(expecting("[0, 1]", "True"), expecting("[0, 2]", "True")));
  assertMatch(await grade(1), /1 wrong test[^]*test_2 .*my_test.py:5\n.*\(\[0,2]\) gives false/);

  project.write(TESTS, testFile(expecting("[0, 2]", "False"), "Solution().canCross([0, 1, 3, 3])"));
  assertMatch(await grade(0), /catch 1 of 3 wrong solutions\n.*A jump may be shorter\n.*rules out/);

  project.write(TESTS, testFile("open('../../problems/hop/cases/sample-1.in')"));
  assertStringIncludes(await grade(1), "earn nothing");

  addKind(project, "checker");
  project.write("practice/checker/my_test.py", testFile("assert Solution().f([2, 1, 2]) == 0"));
  assertMatch(await grade(1, "checker"), /pins one of several[^]*Right too: f\(\[2,1,2]\) gives 2/);
});

testWith("python", "a missing package is named, and so is a missing Python", async () => {
  using project = new Project(["hop"]);
  const judge = ["judge", "hop", project.write("a.py", method("canCross", "SortedList()"))];
  // This hides the package wherever it is installed.
  project.write("hiding/sortedcontainers.py", "raise ImportError");
  const hiding = project.path("hiding");
  const lacking = await project.expect(1, judge, { env: { PYTHONPATH: hiding } });
  assertMatch(lacking, /package sortedcontainers[^]*a\.py:3/);
  const missing = await project.expect(2, judge, { env: { PATH: hiding } });
  assertMatch(missing, /no python3? on the PATH. Install Python 3.9/);
});
