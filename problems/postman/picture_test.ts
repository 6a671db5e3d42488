import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { arbitraryInputs } from "@shared/authoring/parser_suite.ts";
import { Grid } from "@shared/grid.ts";
import { generator } from "./generate.ts";
import { witness } from "./picture.ts";
import { minFatigue } from "./spoilers/brute_force.ts";

Deno.test("postman: the route joins every stop, and spans exactly the answer", () => {
  const property = fc.property(arbitraryInputs(generator), ([village, altitudes]) => {
    const { floor, ceiling, route } = witness(village, altitudes);
    const marks = Grid.from(village), heights = [...route].map((cell) => altitudes.flat()[cell]);
    assertEquals([Math.min(...heights), Math.max(...heights)], [floor, ceiling]);
    assertEquals(ceiling - floor, minFatigue(village, altitudes));
    const walked = new Set(marks.findAll((mark) => mark === "P"));
    for (const cell of walked) {
      for (const next of marks.neighbours8(cell)) if (route.has(next)) walked.add(next);
    }
    assert(marks.findAll((mark) => mark === "K").every((house) => walked.has(house)));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
