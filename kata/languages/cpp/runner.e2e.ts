import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import * as s from "@shared/authoring/schema.ts";
import { folderWith } from "../../../tests/support/sandbox.ts";
import { testWith } from "../../../tests/support/toolchains.ts";
import { LoadFailure, type RunOptions } from "../../runners/runner.ts";
import { language } from "./language.ts";

const PROBLEM = s.defineProblem({
  id: "faults",
  title: "Faults",
  entry: "solve",
  input: { how: s.word(s.LOWERCASE), nums: s.list(s.int()) },
  output: s.int(),
});

/** It has another name and other types than the problem's, and all that a pasted file may bring. */
const SOURCE = `#include "helper.hpp"
#define int long long
class Solution {
public:
    int pasted(string how, vector<int>& nums) {
        signed first = nums[0];
        if (how == "overflow") return first * 1'000'000'000;
        if (how == "vector") return nums[first];
        if (how == "array") { static signed table[3]; return table[first]; }
        if (how == "string") return how[first + 9];
        if (how == "empty") return stack<int>().top();
        if (how == "end") return *set<int>{1}.find(first);
        if (how == "null") return ListNode(1).next->val;
        if (how == "freed") { auto node = new ListNode(1); delete node; return node->val; }
        if (how == "zero") return 1 / (first - 3);
        int n = nums.size();
        int memo[n][n + 1];
        memset(memo, -1, sizeof(memo));
        if (how == "table") return memo[0][first];
        auto sum = [&](this auto&& self, int i) -> int { return i < 0 ? 0 : self(i - 1) - nums[i] * memo[i][n]; };
        auto down = [&](this auto&& self, int i) { if (i == 0) return; self(i - 1); };
        return down(3), twice(sum(nums.size() - 1));
    }
};
signed main() { assert(false); }
`;
const FILES = {
  "a.cpp": SOURCE,
  "helper.hpp": "struct ListNode { int val; ListNode* next = nullptr; };\n" +
    "long twice(long n) { return 2 * n; }\n",
};

testWith("cpp", "undefined behaviour on a small case comes with its line", async () => {
  using folder = folderWith(FILES);
  await using runner = await language.runner(PROBLEM, folder.file, 20_000);
  const run = async (how: string, options: RunOptions) =>
    (await runner.run([[how, [3, 4]]], options))[0];
  assertEquals((await run("", {})).answer, "14");
  for (
    const [how, words] of Object.entries({
      overflow: /signed integer overflow/,
      vector: /out-of-bounds index 3|out of/,
      array: /index 3 out of bounds/,
      string: /index out of range/,
      empty: /empty/,
      end: /past-the-end/,
      null: /null pointer/,
      freed: /freed/,
      table: /Index 3 is out of range|index 3 out of bounds/,
      zero: /division by zero/,
    })
  ) {
    const { fault } = await run(how, { capture: true });
    const line = SOURCE.split("\n").findIndex((text) => text.includes(`"${how}"`)) + 1;
    assertEquals([fault?.verdict, fault?.line], ["runtime-error", line], how);
    assertMatch(fault!.message, words);
  }
  const batch = await runner.run([["", [1]], ["vector", [1]], ["", [2]]]);
  assertEquals(batch.map(({ answer, fault }) => answer ?? fault!.verdict), ["2", "runtime-error"]);
});

testWith("cpp", "a file that cannot be called is told why, in its own terms", async () => {
  for (
    const [source, words] of [
      [
        "class Solution { int solve(string, vector<int>&) { return 0; } };",
        /must be public.*int solve\(string how/,
      ],
      ["class Solution {};", /no class Solution with a method solve, which takes 2 arguments/],
    ] as const
  ) {
    using folder = folderWith({ "a.cpp": source });
    await using runner = await language.runner(PROBLEM, folder.file, 2000);
    assertMatch((await assertRejects(() => runner.run([["", [1]]]), LoadFailure)).message, words);
  }
});
