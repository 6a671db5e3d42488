import { assert } from "@std/assert";
import { defineProblem, int, list, word } from "@shared/authoring/schema.ts";
import { resized, RESIZINGS } from "./resizing.ts";

Deno.test("a list of short words does not grow to the product of its limits", () => {
  const { declaration } = defineProblem({
    id: "any",
    title: "Any",
    entry: "f",
    input: { words: list(word("ab", [1, 50_000]), [1, 50_000]) },
    output: int(),
  });
  const [words] = resized(declaration, [["a", "b"]], 2000, RESIZINGS.tiled) as string[][];
  const letters = words.join("").length;
  assert(letters > 100_000 && letters < 1_000_000, `${letters}`);
});
