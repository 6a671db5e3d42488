import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { listKatas } from "../kata/actions/list.ts";
import { makePlan } from "../kata/actions/plan.ts";
import type { Report } from "../kata/judge/report.ts";
import { passTimesOf } from "../kata/practice/log.ts";
import {
  mergedProgress,
  parseProgress,
  type Progress,
  written,
} from "../kata/practice/progress.ts";
import { BLANK } from "../kata/practice/record.ts";
import { recordVerdict, type SourceVersion } from "../kata/practice/verdicts.ts";
import { UsageError } from "../kata/system/errors.ts";
import { act, courseProject } from "./support/course.ts";
import { FROG } from "./support/solutions.ts";

const TERMS = { until: "2999-01-31", hours: 7 };

Deno.test("start follows a plan, which counts the passes, and a set narrows it and the list", async () => {
  using project = courseProject();
  await project.expect(0, ["start", "max-of"]);
  const terms = ["--until", TERMS.until, "--hours", "7", "--set", "Blind 75"];
  assertMatch(await project.expect(0, ["plan", ...terms]), /0 of 1 kata passed[^]*Today\n.*hop/);
  assertMatch(await project.expect(0, ["start"]), /practice.hop.solution/);
  project.write("practice/hop/solution.ts", FROG);
  await project.expect(0, ["judge", "hop"]);
  assertMatch(
    await project.expect(0, ["list", "--set", "blind75"]),
    /\n\nLeetCode 9002 is in this/,
  );
  assertMatch(await project.expect(0, ["plan"]), /1 of 1 kata passed[^]*On course[^]*✓ hop/);
  assertEquals(await project.json(["plan", "--drop"]), { plan: null });
  await act(project, () => {
    assertEquals(listKatas({ set: "blind75" }).katas.map(({ id }) => id), ["hop"]);
    for (
      const [change, advice] of [
        [{ until: undefined }, "needs both"],
        [{ until: "2999-02-30" }, "is no date"],
        [{ until: "2001-01-01" }, "is over"],
        [{ hours: 169 }, "at most 100"],
        [{ set: "constructor" }, "Choose from: blind75"],
      ] as const
    ) assertThrows(() => makePlan({ ...TERMS, ...change }), UsageError, advice);
  });
});

Deno.test("a plan counts no accepted verdict that made no pass, and no withdrawn pass", async () => {
  using project = courseProject();
  await act(project, () => {
    const source = { name: "solution.ts", hash: "a" } as SourceVersion;
    function passesAfter(verdict: Report["verdict"], counts: boolean) {
      recordVerdict("hop", { verdict, cases: [] } as unknown as Report, { source, counts });
      return passTimesOf("hop").length;
    }
    assertEquals(passesAfter("accepted", false), 0);
    assertEquals(passesAfter("accepted", true), 1);
    assertEquals(passesAfter("wrong-answer", true), 0);
  });
});

Deno.test("a plan and mocks survive a merge, and damage to anything else", () => {
  const startedAt = "2027-01-01T00:00:00.000Z", base = { version: 1, problems: { a: BLANK } };
  const plan = { ...TERMS, madeAt: startedAt }, mocks = [{ id: "a", startedAt, minutes: 45 }];
  const both: Progress = { ...base, plan, mocks };
  assertEquals(JSON.parse(mergedProgress(base, { ...base, plan }, { ...base, mocks })), both);
  assertEquals(parseProgress(written(both).replace('"hints": 0', '"hints": NaN')), {
    progress: both,
    faults: ["its JSON", "a"],
  });
  assertEquals(parseProgress(JSON.stringify({ ...base, plan: 7, mocks: [null, ...mocks] })), {
    progress: { ...base, mocks },
    faults: ["plan", "mocks"],
  });
});
