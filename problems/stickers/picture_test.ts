import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { arbitraryInputs } from "@shared/authoring/parser_suite.ts";
import { generator } from "./generate.ts";
import { witness } from "./picture.ts";
import { minStickers } from "./spoilers/brute_force.ts";

Deno.test("stickers: the fewest stickers fill each place once, or a letter is on none", () => {
  const property = fc.property(arbitraryInputs(generator), ([stickers, target]) => {
    const { used, lacking } = witness(stickers, target);
    assertEquals(lacking.length > 0 ? -1 : used.length, minStickers(stickers, target));
    assert(lacking.every((letter) => target.includes(letter) && !stickers.join().includes(letter)));
    if (lacking.length > 0) return;
    const filled = used.flatMap(({ places }) => places).sort((a, b) => a - b);
    assertEquals(filled, [...[...target].keys()]);
    for (const { sticker, places } of used) {
      const scraps = places.reduce((rest, place) => rest.replace(target[place], ""), sticker);
      assert(stickers.includes(sticker));
      assertEquals(scraps.length, sticker.length - places.length);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
