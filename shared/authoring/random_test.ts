import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Random } from "./random.ts";

Deno.test("a scaled length is a whole number in its range, wherever the range starts", () => {
  const property = fc.property(
    fc.string(),
    fc.nat(100),
    fc.integer({ min: -5, max: 9 }),
    fc.nat(2000),
    (seed, percent, min, more) => {
      const length = new Random(seed).scaled(percent / 100, min, min + more);
      assert(Number.isInteger(length) && length >= min && length <= min + more);
      assertEquals(new Random(seed).scaled(percent / 100, min, min + more), length);
    },
  );
  fc.assert(property, { seed: 1 });
});
