import { assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { Queue } from "./queue.ts";

Deno.test("a queue behaves like an array under any mix of pushes and shifts", () => {
  const item = fc.oneof(fc.integer(), fc.string(), fc.constant(undefined));
  const rounds = fc.array(fc.tuple(fc.array(item, { maxLength: 40, size: "max" }), fc.nat(30)));
  const property = fc.property(fc.array(item), rounds, (first, rounds) => {
    const queue = new Queue(first);
    const model = [...first];
    for (const [items, shifts] of rounds) {
      for (const next of items) queue.push(next);
      model.push(...items);
      for (let i = 0; i < shifts && model.length > 0; i++) {
        assertEquals(queue.peek(), model[0]);
        assertEquals(queue.shift(), model.shift());
      }
      assertEquals(queue.length, model.length);
      assertEquals([...queue], model);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

Deno.test("an empty queue says so, and stays usable", () => {
  const queue = new Queue<number>();
  assertThrows(() => queue.shift(), RangeError, "empty");
  assertThrows(() => queue.peek(), RangeError, "empty");
  queue.push(7);
  assertEquals([queue.shift(), queue.length], [7, 0]);
});
