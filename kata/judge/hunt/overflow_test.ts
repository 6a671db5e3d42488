import { assertEquals } from "@std/assert";
import { repeating } from "../resizing.ts";
import { largestIn } from "./overflow.ts";

Deno.test("an answer is as large as the largest magnitude in it", () => {
  assertEquals(["7", "[null,-900,12]", "true", undefined].map(largestIn), [7, 900, 0, 0]);
});

Deno.test("repeating one item keeps the others once each, in order", () => {
  const sources = (place: number) => [0, 1, 2, 3, 4].map((i) => repeating(place).source(i, 3, 5));
  assertEquals([0, 0.5, 1].map(sources), [[0, 0, 0, 1, 2], [0, 1, 1, 1, 2], [0, 1, 2, 2, 2]]);
});
