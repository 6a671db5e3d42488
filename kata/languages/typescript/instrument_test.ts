import { assertEquals, assertThrows } from "@std/assert";
import { instrument } from "./instrument.ts";

const SOURCE = `interface Unused {
  a: number;
}
function f(n: number): number {
  let sum = 0;
  for (let i = 0; i < n; i++) if (i % 2) sum += i; else continue
  const pair = (x: number) => ({ x, y: x > 1 && n ? 1 : 2 });
  switch (n) {
    case 99:
      return -1;
    default:
  }
  if (n < 0) throw new Error("never");
  return sum + pair(n).y;
}`;

function load(cap: number) {
  const { sites, source } = instrument(SOURCE, { stepCap: cap })!,
    scope = {} as { __kata: { take(): number[] } };
  const f = new Function("globalThis", `${source}; return f`)(scope);
  return { sites, f, take: () => scope.__kata.take() };
}

Deno.test("the counting copy gives the same answer, and counts each block on its own lines", () => {
  const { sites, f, take } = load(1000);
  assertEquals(f(5), 5);
  const counts = take();
  assertEquals(counts.slice(0, 4), [1, 5, 2, 3]);
  assertEquals(sites.filter(({ lines }, i) => lines && counts[i] === 0), [{ lines: [10, 10] }]);
  assertEquals(take().filter(Boolean), []);
});

Deno.test("the counting copy stops at its cap, and starts each input afresh", () => {
  const { f, take } = load(100);
  assertThrows(() => f(1e15), Error, "Step cap");
  take();
  assertEquals([f(5), instrument("let = = 1", "time")], [5, undefined]);
});

Deno.test("code whose types must be rewritten is counted too, but its lines are not named", () => {
  const { sites } = instrument(
    "/** A */\nexport class A { constructor(readonly n: number) { if (n) n++; } }",
    { stepCap: 1 },
  )!;
  assertEquals(sites, [{ lines: undefined }, { lines: undefined }]);
});
