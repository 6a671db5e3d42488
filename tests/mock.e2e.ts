import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { gradeTests } from "../kata/actions/grade.ts";
import { editorial, nextHint } from "../kata/actions/hint.ts";
import { history } from "../kata/actions/history.ts";
import { judgeSolution } from "../kata/actions/judge.ts";
import { listKatas } from "../kata/actions/list.ts";
import { endMock, mockStatus, startMock } from "../kata/actions/mock.ts";
import { reset } from "../kata/actions/reset.ts";
import { restore } from "../kata/actions/restore.ts";
import { runInput } from "../kata/actions/run.ts";
import { solve } from "../kata/actions/solve.ts";
import { stats } from "../kata/actions/stats.ts";
import { stress } from "../kata/actions/stress.ts";
import { UsageError } from "../kata/system/errors.ts";
import { act, courseProject } from "./support/course.ts";
import { EAGER_FROG, FROG } from "./support/solutions.ts";

const id = "hop", ATTEMPT = "practice/hop/solution.ts", SUITE = "practice/hop/solution_test.ts";

Deno.test("a mock closes all help, runs only samples and own tests, and ends in a debrief", async () => {
  using project = courseProject();
  const begun = await project.expect(0, ["mock", "--set", "blind75", "--minutes", "30"]);
  assertMatch(begun, /Stones stand[^]*30 of 30 min left/);
  assert(!/Track|easy|LeetCode/.test(begun), begun);
  project.write(ATTEMPT, EAGER_FROG);
  await act(project, async () => {
    const input = { text: "[0,2]" };
    for (
      const closed of [
        () => nextHint(id),
        () => editorial(id),
        () => gradeTests({ id }),
        () => history(id),
        () => reset({ id }),
        () => restore({ id }),
        () => solve({ id, input }),
        () => stress({ id, seconds: 1 }),
        () => judgeSolution({ id, case: "edge-0-2" }),
        () => runInput({ id, input, save: "mine" }),
        () => startMock({}),
      ]
    ) await assertRejects(async () => await closed(), UsageError, "mock --end");
    const { actual, expected } = await runInput({ id, input });
    assertEquals([actual, expected], ["true", null]);
    const { report, pass, tests } = await judgeSolution({ id });
    assertEquals([report.verdict, report.passed, pass, tests?.passed], [
      "accepted",
      1,
      undefined,
      1,
    ]);
    const { next } = listKatas();
    assertEquals([next?.track, next?.difficulty, next?.verdict], [
      "Mock interview",
      null,
      undefined,
    ]);
    assertEquals(stats().tracks.find((track) => track.next === id)?.name, "Mock interview");
    assert(!project.has(SUITE));
  });
  assertMatch(
    await project.expect(1, ["mock", "--end"]),
    /of 30 min\n[^]*wrong-answer[^]*missed this fault[^]*catch \d of[^]*Pattern: one-pass[^]*function canCross/,
  );
  assert(project.has(SUITE));
  assertMatch(await project.expect(0, ["stats"]), /0 of 1 accepted\n.* hop +wrong-answer/);
});

Deno.test("a mock takes a kata that is long unseen, and its pass is clean", async () => {
  using project = courseProject();
  await act(project, async () => {
    await startMock({ set: "blind75" });
    project.write(ATTEMPT, FROG);
    assertEquals((await endMock()).judged?.pass?.due, "in 3 days");
    assertEquals([await mockStatus(), history(id)[0].assisted], [undefined, false]);
    await assertRejects(() => startMock({ set: "blind75" }), UsageError, "in the last 30 days");

    project.edit("practice/progress.json", /"passedAt": "\d+/, '"passedAt": "2001');
    await startMock({ set: "blind75" });
    assertEquals(project.read("practice/hop/history/001.ts"), FROG);
    assertEquals((await endMock()).judged, undefined);
    assertEquals(stats().mocks.map(({ verdict }) => verdict), ["accepted", undefined]);
  });
});

Deno.test("a mock that cannot be judged still ends in a debrief, which says why", async () => {
  using project = courseProject();
  await act(project, () => startMock({ set: "blind75" }));
  Deno.removeSync(project.path(ATTEMPT));
  assertMatch(
    await project.expect(1, ["mock", "--end"]),
    /no verdict\. .*hop[^]*function canCross/,
  );
});
