/** What a learner is shown in their own language: statements, lessons and model solutions. */
import { assert, assertEquals, assertMatch, assertRejects, assertThrows } from "@std/assert";
import { editorial } from "../kata/actions/hint.ts";
import { history } from "../kata/actions/history.ts";
import { judgeSolution } from "../kata/actions/judge.ts";
import { lesson } from "../kata/actions/learn.ts";
import { start } from "../kata/actions/start.ts";
import { checkedId } from "../kata/catalogue/problems.ts";
import { languageNamed } from "../kata/languages/languages.ts";
import { Untouched, UsageError } from "../kata/system/errors.ts";
import { act, courseProject } from "./support/course.ts";
import { FROG } from "./support/solutions.ts";

const python = languageNamed("python");

Deno.test("a Python learner gets the signature, the template and the model solution in Python", async () => {
  using project = courseProject();
  project.write("problems/max-of/solution.py", "def largest(numbers):\n    return max(numbers)\n");
  const said = [
    await project.expect(0, ["start", "max-of", "--lang", "python"]),
    await project.expect(0, ["learn", "One pass"]),
    await project.expect(0, ["hint", "max-of", "--editorial"]),
  ];
  assertMatch(said[0], /def largest\(self, numbers[^]*kata learn one-pass/);
  assertMatch(said[1], /for x in xs[^]*hop +Hop +easy +new\nmax-of .* started/);
  assertMatch(said[2], /Pattern: one pass\.[^]*in Python\n\ndef largest[^]*learn one-pass/);
  assert(!/number\[\]|const |\.ts\b|\.md\b/.test(said.join()), said.join("\n"));
  await act(project, async () => {
    assertMatch(lesson("pass", languageNamed("ts")).text, /Template\n\n```ts\n.*\n```\n+$/);
    assertThrows(() => lesson("one-pas s"), UsageError, "Did you mean one-pass?");
    assertEquals((await start({ id: "hop" }))!.lesson, undefined, "the pattern is not new now");
    assertEquals((await editorial("hop", python)).language.id, "typescript", "it has no other");
  });
});

Deno.test("the starter is not judged, the editorial spoils no pass, and a redo hides its track", async () => {
  using project = courseProject();
  await act(project, async () => {
    assertMatch((await start({ id: "hop" }))!.statement, /Track 1/);
    project.edit("practice/hop/solution.ts", /\n/g, "\r\n");
    await assertRejects(() => judgeSolution({ id: "hop" }), Untouched);
    assertEquals(history("hop")[0].events.map(({ event }) => event), ["start"]);
    assert(!project.has("practice/hop/counterexamples/counterexample-1.in"));

    project.write("practice/hop/solution.ts", FROG);
    assertEquals((await judgeSolution({ id: "hop" })).pass?.due, "in 3 days");
    assertEquals((await editorial("hop")).solution, FROG);
    assertEquals(history("hop")[0].assisted, false);

    project.edit("practice/progress.json", /"dueAt": "\d+/, '"dueAt": "2001');
    const { isDue, statement, lesson } = (await start({}))!;
    assertEquals([isDue, /Track|Difficulty/.test(statement), lesson], [true, false, undefined]);
  });
});

Deno.test("a number, a slug or an address finds a kata, or an imported problem", async () => {
  using project = courseProject();
  project.write("practice/fleet/problem.ts", "");
  project.write(
    "practice/fleet/README.md",
    "# Car Fleet\n\n```text\n853. Car Fleet\n1. One\n```\n",
  );
  await act(project, async () => {
    for (
      const typed of [
        "9001",
        "frog-hop",
        "Frog-Hop ",
        "https://leetcode.com/problems/frog-hop/description/?envType=x",
        "leetcode.cn/problems/frog-hop",
      ]
    ) assertEquals(await checkedId(typed), "hop");
    assertEquals(await checkedId("853"), "fleet");
    for (const typed of ["1", "https://leetcode.com/problems/hop/"]) {
      await assertRejects(() => checkedId(typed), UsageError, "kata import");
    }
  });
});
