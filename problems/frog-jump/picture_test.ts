import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { arbitraryInputs } from "@shared/authoring/parser_suite.ts";
import { generator } from "./generate.ts";
import { witness } from "./picture.ts";
import { canCross } from "./fast.ts";

Deno.test("frog-jump: the path is legal, and no stone beyond its end can be reached", () => {
  const property = fc.property(arbitraryInputs(generator), ([stones]) => {
    const { path, arrivals } = witness(stones);
    const jumps = [0, ...path.slice(1).map((stone, i) => stones[stone] - stones[path[i]])];
    assertEquals(path[0], 0);
    assert(jumps.slice(1).every((jump, i) => jump > 0 && Math.abs(jump - jumps[i]) <= 1));
    for (let stone = 1; stone < stones.length; stone++) {
      const reachable = canCross(stones.slice(0, stone + 1));
      assertEquals(arrivals[stone].length > 0, reachable);
      if (stone > path.at(-1)!) assertEquals(reachable, false);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
