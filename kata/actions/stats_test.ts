import { assertEquals } from "@std/assert";
import type { LogEntry } from "../practice/log.ts";
import { daysPractised, failureOf } from "./stats.ts";

Deno.test("a streak runs over a month's end, and lives until a whole day is missed", () => {
  const noon = (day: string) => new Date(`2027-${day}T12:00`);
  const times = ["01-30", "01-31", "01-31", "02-01", "02-05", "02-06"]
    .map((day) => noon(day).toISOString());
  const on = (day: string) => daysPractised(times, noon(day));
  assertEquals([on("02-06").dates.length, on("02-06").longestStreak], [5, 3]);
  assertEquals(["02-06", "02-07", "02-08"].map((day) => on(day).streak), [2, 2, 0]);
});

Deno.test("too-slow is a way to fail, and unchecked is none", () => {
  const events = ["too-slow", "time-limit", "unchecked", "accepted", "hint"];
  assertEquals(events.filter((event) => failureOf({ event } as LogEntry)), events.slice(0, 2));
});
