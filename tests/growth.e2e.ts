// Real timings, on solutions whose growth is far from the threshold. growth_test.ts has the rules.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { Project } from "./support/project.ts";
import { testWith } from "./support/toolchains.ts";

const STATEMENT = `Given an integer array nums, return how many different values it has.

Example 1:

Input: nums = [4,4,7]
Output: 2

Constraints:

1 <= nums.length <= 10^5
-10^9 <= nums[i] <= 10^9
`;
const RIGHT = "export const kinds = (nums: number[]) => new Set(nums).size;\n";

/** The file's name, its text, and the line where the work goes. */
const SLOW: Record<string, [string, string, number | null]> = {
  typescript: [
    "slow.ts",
    `export function kinds(nums: number[]): number {
      let count = 0;
      for (let i = 0; i < nums.length; i++) {
        const value = nums[i];
        const before = nums.slice(0, i).map(Math.trunc);
        count += before.includes(value) ? 0 : 1;
      }
      return count;
    }`,
    5,
  ],
  python: [
    "slow.py",
    `class Solution:
    def kinds(self, nums):
        seen = []
        for value in nums:
            value += 0
            is_new = value not in seen
            seen += [value] * is_new
        return len(seen)\n`,
    6,
  ],
  cpp: [
    "slow.cpp",
    `class Solution { public: int kinds(vector<int>& a) { int total = 0;
      for (auto at = a.begin(); at != a.end(); at++) total += find(a.begin(), at, *at) == at;
      return total; } };`,
    null,
  ],
  java: [
    "slow.java",
    `class Solution { public int kinds(int[] a) { List<Integer> seen = new ArrayList<>();
      for (int value : a) if (!seen.contains(value)) seen.add(value);
      return seen.size(); } }`,
    null,
  ],
};

function addKata(project: Project) {
  project.write("problems/kinds/README.md", "# Kinds\n");
  project.write("problems/kinds/cases/sample-1.in", "[4,4,7]\n");
  project.write("problems/kinds/cases/sample-1.out", "2\n");
  project.write("problems/kinds/solution.ts", RIGHT);
  project.write(
    "problems/kinds/problem.ts",
    `import { defineProblem, int, list } from "@shared/authoring/schema.ts";
    export const problem = defineProblem({
      id: "kinds", title: "Kinds", entry: "kinds", output: int(),
      input: { nums: list(int(-1e9, 1e9), [1, 50_000]) },
      time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ nums }) => nums.length },
    });`,
  );
}

for (const [language, [file, source, line]] of Object.entries(SLOW)) {
  testWith(language, `a quadratic solution in ${language} is too slow`, async () => {
    using project = new Project([]);
    addKata(project);
    const { verdict, checked, curve } = await project.json([
      "judge",
      "kinds",
      project.write(file, source),
    ]);
    assertEquals([verdict, curve.accepted, curve.line], ["too-slow", "O(n log n)", line]);
    assert(checked > 100 && curve.points.length >= 4);
  });
}

Deno.test("too slow is no pass, and a pass offers the follow-up", async () => {
  using project = new Project([]);
  addKata(project);
  await project.expect(0, ["start", "kinds"]);
  project.write("practice/kinds/solution.ts", SLOW.typescript[1]);
  assertMatch(
    await project.expect(1, ["judge", "kinds"]),
    /too-slow.* right on [^]*where O\(n log n\) is enough[^]*solution.ts:5[^]*█▒/,
  );
  assertEquals((await project.json(["list"])).problems[0].state, "started");
  project.write("practice/kinds/solution.ts", RIGHT);
  assertMatch(await project.expect(0, ["judge", "kinds"]), /follow-up .* O\(n\)/);
});

Deno.test("an imported problem holds a solution to the second one's growth", async () => {
  using project = new Project([]);
  const [slow, right] = [
    project.write("slow.ts", SLOW.typescript[1]),
    project.write("right.ts", RIGHT),
  ];
  await project.expect(0, [
    "import",
    project.write("a.txt", STATEMENT),
    "--id",
    "kinds",
    "--starter",
    right,
  ]);
  const { verdict, growth } = await project.json(["judge", "kinds", slow, "--against", right]);
  assertEquals(verdict, "too-slow");
  assertMatch(growth, /as in right.ts/);
});
