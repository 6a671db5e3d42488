import { assertEquals } from "@std/assert";
import type { LogEntry } from "../../practice/log.ts";
import { timeline } from "./history.ts";

const lines = (...events: [second: number, event: LogEntry["event"], language?: string][]) =>
  timeline(events.map(([second, event, language]) => (
    { at: new Date(1000 * second).toISOString(), attempt: "x", event, language }
  ))).map((line) => line.trim().replace(/^.*? {2}/, ""));

Deno.test("a run of one verdict is one line, and hints are counted", () => {
  assertEquals(
    lines([0, "start"], [5, "time-limit"], [9, "time-limit"], [20, "hint"], [30, "hint"]),
    ["time-limit ×2", "hint 1", "hint 2"],
  );
});

Deno.test("the language is named only in a round that had several", () => {
  assertEquals(lines([0, "accepted", "cpp"]), ["accepted"]);
  assertEquals(lines([0, "accepted", "cpp"], [1, "accepted", "java"]), [
    "accepted in cpp",
    "accepted in java",
  ]);
});
