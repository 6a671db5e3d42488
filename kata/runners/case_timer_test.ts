import { assertEquals } from "@std/assert";
import { isOverdue } from "./case_timer.ts";

Deno.test("a case is stopped for its CPU time or for sleeping, but not for a busy machine", () => {
  for (
    const [clockMs, cpuMs, overdue] of [
      [1200, 1200, false],
      [1400, 1400, true],
      [5000, 900, false],
      [1400, 5, true],
      [11_000, 900, true],
      [1400, undefined, true],
    ] as const
  ) assertEquals(isOverdue(1000, clockMs, cpuMs), overdue, `${clockMs} ms, ${cpuMs} of CPU`);
});
