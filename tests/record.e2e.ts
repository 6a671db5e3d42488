/** What a verdict may claim, and what `list`, `history` and `stats` make of verdicts. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Project } from "./support/project.ts";
import { EAGER_FROG, FROG } from "./support/solutions.ts";

const ATTEMPT = "practice/hop/solution.ts";

type Listed = { id: string; leetcode: number | null };

const statement = (promise = "") =>
  `Largest

Return the largest value of nums.

Example 1:

Input: nums = [1,2]
Output: 2

Constraints:

1 <= nums.length <= 50
-9 <= nums[i] <= 9
${promise}`;
const LAST = "export const largest = (nums: number[]) => nums.at(-1);";
const MAX = "export const largest = (nums: number[]) => Math.max(...nums);";

async function standing(project: Project, id: string) {
  const { state, passes } = (await project.json(["list"])).problems.find((kata: Listed) =>
    kata.id === id
  );
  return [state, passes];
}

async function imported(project: Project, text: string) {
  project.write("starter.ts", "function largest(nums: number[]): number {};");
  await project.expect(0, ["import", "--id", "big", "--starter", "starter.ts"], { input: text });
  project.write("practice/big/solution.ts", LAST);
}

Deno.test("with only examples to check, an attempt is unchecked, and a pass can be withdrawn", async () => {
  using project = new Project([]);
  await imported(project, statement());
  assertMatch(await project.expect(0, ["judge", "big"]), /^.*only the example[^]*brute_force/i);
  const { verdict, checked } = await project.json(["judge", "big"]);
  assertEquals([verdict, checked], ["unchecked", 1]);
  assertEquals(await standing(project, "big"), ["unchecked", 0]);

  project.write("practice/big/brute_force.ts", LAST);
  assert((await project.json(["judge", "big"])).checked > 100);
  assertEquals(await standing(project, "big"), ["passed", 1]);
  project.write("practice/big/brute_force.ts", MAX);
  assertStringIncludes(await project.expect(1, ["judge", "big"]), "withdrawn");
  assertEquals(await standing(project, "big"), ["started", 0]);
});

Deno.test("while a promise is unread, a failure is doubtful, and saved only when kept", async () => {
  using project = new Project([]);
  await imported(project, statement("nums is in the order that the wizard prefers."));
  project.write("practice/big/brute_force.ts", MAX);
  const saved = "practice/big/counterexamples/counterexample-1.in";
  const { doubtful, test, replay } = await project.json(["judge", "big"]);
  assertEquals([doubtful, test, project.has(saved)], [true, null, false]);
  await project.expect(1, ["judge", "big", "--case", replay.split(" ").at(-1), "--keep"]);
  assert(project.has(saved));
});

Deno.test("history tells each round, and stats finds the mistake that comes back", async () => {
  using project = new Project(["hop"]);
  await project.expect(0, ["start", "hop"]);
  project.write(ATTEMPT, EAGER_FROG);
  await project.expect(1, ["judge", "hop"]);
  await project.expect(0, ["hint", "hop"]);
  project.write(ATTEMPT, FROG);
  await project.expect(0, ["judge", "hop"]);
  // A changed solution that fails takes no pass away.
  project.write(ATTEMPT, EAGER_FROG);
  await project.expect(1, ["judge", "hop"]);
  assertEquals(await standing(project, "hop"), ["passed", 1]);
  await project.expect(0, ["reset", "hop"]);
  project.write(ATTEMPT, EAGER_FROG);
  await project.expect(1, ["judge", "hop"]);

  assertMatch(
    await project.expect(0, ["history", "hop"]),
    /Round 1.*\n.*wrong-answer +The first jump.*\n.*hint 1\n.*accepted\n[^]*This round.*\n.*wrong-answer/,
  );
  const { tracks, days, mistakes } = await project.json(["stats"]);
  assertEquals([tracks[0].passed, tracks[0].total], [1, 1]);
  assertEquals(days.streak, days.dates.length);
  assertEquals(mistakes, [
    { what: "The first jump must be exactly 1", katas: ["hop"], rounds: 2, times: 3 },
  ]);
});

Deno.test("a track, a LeetCode number and a group's set each lead to a kata", async () => {
  using project = new Project();
  for (const [id, track] of [["hop", "1: Rivers"], ["max-of", "2: Numbers"]]) {
    project.edit(
      `problems/${id}/README.md`,
      /\n\n(Track .*\n\n)?/,
      `\n\nTrack ${track}, step 1.\n\n`,
    );
  }
  project.edit("problems/hop/README.md", /$/, "\n## Origin\n\nLeetCode problem 9403.\n");
  const { problems, next } = await project.json(["list"]);
  assertEquals([problems.map(({ leetcode }: Listed) => leetcode), next], [[9403, null], "hop"]);
  const numbers = await project.expect(0, ["list", "num"]);
  assert(numbers.includes("max-of") && !numbers.includes("hop"), numbers);
  assertStringIncludes(await project.expect(2, ["list", "ers"]), "more than one track");
  assertStringIncludes(await project.expect(0, ["start", "9403"]), ATTEMPT);

  const assignments = [{ name: "Week 1", due: "2020-01-31", katas: ["max-of"] }];
  project.write("group.json", JSON.stringify({ assignments }));
  assertStringIncludes(await project.expect(0, ["list"]), "Week 1, was due 2020-01-31: max-of");
  assertStringIncludes(await project.expect(0, ["start"]), "practice/max-of/solution.ts");
});
