import { assert, assertEquals } from "@std/assert";
import { times } from "@shared/authoring/lists.ts";
import { mergedMocks, mergedPlan } from "./preparation.ts";
import { BLANK } from "./record.ts";
import { type PlanKata, schedule, type Task } from "./schedule.ts";

const noon = (day: number) => new Date(2027, 0, day, 12);
const ids = (tasks: Task[]) => tasks.map(({ id }) => id).join(" ");
/** An hour a day, from the 1st to the 10th. */
const PLAN = { madeAt: noon(1).toISOString(), until: "2027-01-10", hours: 7 };

/** Ten easy katas in each of the patterns a, b and c, with these changes. */
function katas(changes: Record<string, Partial<PlanKata>> = {}) {
  return [..."abc"].flatMap((pattern) =>
    times(10, (i) => {
      const kata = { id: pattern + i, pattern, difficulty: "easy", state: "new", sets: [] };
      return { ...BLANK, ...kata, passTimes: [], ...changes[kata.id] } as PlanKata;
    })
  );
}

function passedOn(day: number, more: Partial<PlanKata> = {}): Partial<PlanKata> {
  const passedAt = noon(day).toISOString();
  return { state: "passed", passes: 1, passedAt, passTimes: [passedAt], ...more };
}

Deno.test("a plan meets every pattern early, and keeps a third of the time for redoing", () => {
  const { today, later, daysLeft, isOnCourse } = schedule(PLAN, katas(), noon(1));
  assertEquals([ids(today), today.length + later.length], ["a0 b0 c0", 20]);
  assertEquals([daysLeft, isOnCourse], [10, true]);
  const popular = katas({ c7: { sets: ["x"] }, a0: { difficulty: "hard" } });
  assertEquals(ids(schedule(PLAN, popular, noon(1)).today), "c7 a1 b0");
});

Deno.test("missed days drop the least useful katas, and make no day longer", () => {
  const { today, later, behindMinutes, dropped, isOnCourse } = schedule(PLAN, katas(), noon(4));
  assertEquals([ids(today), later.length], ["a0 b0 c0", 11]);
  assertEquals([behindMinutes, dropped, isOnCourse], [180, 6, false]);
  assert(schedule(PLAN, katas().slice(0, 5), noon(4)).isOnCourse, "all five still fit");
  const over = schedule(PLAN, katas(), noon(11));
  assertEquals([over.daysLeft, over.today, over.later], [0, [], []]);
});

Deno.test("work counts towards its day, and extra work towards the next", () => {
  const done = (...all: string[]) => katas(Object.fromEntries(all.map((id) => [id, passedOn(1)])));
  assertEquals(ids(schedule(PLAN, done("a0"), noon(1)).today), "b0 c0");
  assertEquals(ids(schedule(PLAN, done("a0", "b0", "c0"), noon(1)).today), "");
  assertEquals(ids(schedule(PLAN, done("a0", "b0", "c0", "a1", "b1"), noon(2)).today), "c1");
  assertEquals(schedule(PLAN, katas({ a0: passedOn(-5) }), noon(1)).done, []);
});

Deno.test("a pattern that fails gets more katas, and sooner", () => {
  const failing = katas({ c0: { state: "started", verdict: "too-slow" } });
  const { today, later, weakPatterns } = schedule(PLAN, failing, noon(1));
  assertEquals([ids(today), weakPatterns], ["c0 c1 c2", ["c"]]);
  assertEquals([...today, ...later].filter(({ id }) => id[0] === "c").length, 10);
});

Deno.test("redos take their share of a day, however many are due", () => {
  const due = Object.fromEntries(times(10, (i) => [`a${i}`, passedOn(-9, { state: "due" })]));
  assertEquals(ids(schedule(PLAN, katas(due), noon(1)).today), "a0 b0 a1 c0");
});

Deno.test("of two machines' plans the changed or later one stands, and mocks add up", () => {
  const [old, next, last] = [1, 2, 3].map((day) => ({ ...PLAN, madeAt: noon(day).toISOString() }));
  assertEquals([mergedPlan(old, old, next), mergedPlan(old, last, next)], [next, last]);
  assertEquals([mergedPlan(old, undefined, old), mergedPlan(old, undefined, next)], [
    undefined,
    next,
  ]);
  const [a, b] = [old, next].map(({ madeAt }) => ({ id: "a", startedAt: madeAt, minutes: 45 }));
  const ended = { ...a, endedAt: next.madeAt };
  assertEquals([mergedMocks([b, a], [ended]), mergedMocks([ended], [a])], [[ended, b], [ended]]);
});
