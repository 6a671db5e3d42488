import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { arbitraryInputs } from "@shared/authoring/parser_suite.ts";
import { generator } from "./generate.ts";
import { picture, witness } from "./picture.ts";
import { escapeLair } from "./solution.ts";

Deno.test("barlog: the distances and the way out prove both answers", () => {
  const property = fc.property(arbitraryInputs(generator), ([, codes, row, col, card]) => {
    const { open, distance, wayOut } = witness(1, codes, row, col, card);
    const start = open.cell(row - 1, col - 1);
    for (let room = 0; room < open.size; room++) {
      const ways = open.neighbours4(room).filter((from) =>
        open.get(from) && distance.get(from) > 0
      );
      const shortest = ways.length ? 1 + Math.min(...ways.map((from) => distance.get(from))) : 0;
      assertEquals(distance.get(room), room === start ? 1 : shortest);
    }
    assertEquals(
      distance.findAll((rooms) => rooms > 0).length,
      escapeLair(1, codes, row, col, card),
    );
    assertEquals([wayOut[0], wayOut.length], [start, escapeLair(2, codes, row, col, card)]);
    assert(wayOut.every((room) => open.get(room)) && open.isBorder(wayOut.at(-1)!));
    assert(wayOut.slice(1).every((room, i) => open.neighbours4(room).includes(wayOut[i])));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

Deno.test("barlog: a locked start has no way out", () => {
  assertEquals(picture(2, [["b", "a"], ["a", "a"]], 1, 1, "a").headline, "There is no way out");
});
