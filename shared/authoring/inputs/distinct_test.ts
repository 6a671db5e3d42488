import { assertEquals } from "@std/assert";
import type { Fields } from "../declaration/define.ts";
import * as s from "../schema.ts";
import { withDistinctValues } from "./distinct.ts";

const versions = (input: Fields, ...args: unknown[]) =>
  withDistinctValues(
    s.defineProblem({ id: "any", title: "Any", entry: "f", input, output: s.int() }).declaration,
    args,
  );

Deno.test("repeated values are numbered as they are read, and then by size", () => {
  assertEquals(versions({ root: s.tree(s.int()), k: s.int() }, [5, null, 0, 0], 0), [
    [[1, null, 2, 3], 0],
    [[3, null, 1, 2], 0],
  ]);
});

Deno.test("distinct values stay, and a version past the limits is left out", () => {
  assertEquals(versions({ nums: s.list(s.int()) }, [7, 0]), []);
  assertEquals(versions({ bits: s.list(s.int(0, 1)) }, [0, 0]), []);
});
