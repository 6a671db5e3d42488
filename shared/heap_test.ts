import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { Heap } from "./heap.ts";

Deno.test("a heap behaves like a sorted array under any mix of pushes and pops", () => {
  const items = fc.array(fc.integer({ min: -20, max: 20 }), { maxLength: 40, size: "max" });
  const rounds = fc.array(fc.tuple(items, fc.nat(50)));
  const property = fc.property(fc.constantFrom(1, -1), items, rounds, (sign, first, rounds) => {
    const compare = (a: number, b: number) => sign * (a - b);
    const heap = new Heap(compare, first);
    const model = [...first];
    for (const [items, pops] of rounds) {
      for (const next of items) heap.push(next);
      model.push(...items);
      model.sort(compare);
      for (let i = 0; i < pops && model.length > 0; i++) {
        assertEquals(heap.peek(), model[0]);
        assertEquals(heap.pop(), model.shift());
      }
      assertEquals(heap.length, model.length);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

Deno.test("a heap leaves the array that it started from alone", () => {
  const items = [3, 1, 2];
  assertEquals(new Heap((a, b) => a - b, items).pop(), 1);
  assertEquals(items, [3, 1, 2]);
});

Deno.test("building a heap takes linear comparisons, and a push or pop logarithmic", () => {
  let comparisons = 0;
  const falling = Array.from({ length: 1024 }, (_, i) => -i);
  const heap = new Heap((a, b) => (comparisons++, a - b), falling);
  assert(comparisons <= 2 * 1024);
  comparisons = 0;
  heap.push(-2000);
  heap.pop();
  assert(comparisons <= 3 * 10);
});

Deno.test("an empty heap says so, and stays usable", () => {
  const heap = new Heap<number>((a, b) => a - b);
  assertThrows(() => heap.pop(), RangeError, "empty");
  assertThrows(() => heap.peek(), RangeError, "empty");
  heap.push(7);
  assertEquals([heap.pop(), heap.length], [7, 0]);
});

Deno.test("iterating over a heap gives every item, the first one first, and removes none", () => {
  const heap = new Heap((a: number, b: number) => a - b, [3, 1, 2]), items = [...heap];
  assertEquals([items[0], items.toSorted(), heap.length], [1, [1, 2, 3], 3]);
});
