import { assertEquals } from "@std/assert";
import { largestIn } from "./overflow.ts";

Deno.test("an answer is as large as the largest magnitude in it", () => {
  assertEquals(["7", "[null,-900,12]", "true", undefined].map(largestIn), [7, 900, 0, 0]);
});
