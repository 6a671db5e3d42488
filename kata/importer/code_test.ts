import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { type Code, code, fields, method, name, print, run } from "./code.ts";

const evaluated = async (whole: Code) =>
  (await import(`data:text/javascript,export default ${encodeURIComponent(print(whole))}`)).default;

Deno.test("printed arithmetic has the value that running it gives", async () => {
  const { term } = fc.letrec<{ term: Code }>((tie) => ({
    term: fc.oneof(
      { maxDepth: 4 },
      fc.integer({ min: -3, max: 20_000 }),
      fc.tuple(fc.constantFrom(..."+-*/%<" as Iterable<"+">, "**", "==="), tie("term"), tie("term"))
        .map(([op, a, b]) => code(op, a, b)),
    ),
  }));
  const terms = await fc.sample(term, { seed: 1, numRuns: 300 });
  assertEquals(await evaluated(terms), run(terms, {}));
});

Deno.test("a printed repair changes what running it changes, and leaves its input alone", async () => {
  const [a, k, i] = ["a", "k", "i"].map(name), item = code("[]", a, i);
  const lowered = code("unless", code("<", item, k), code("=", item, code("-", k, 1)));
  const repair = code("repair", fields({ a, k }), [
    code("=", k, code("?", code("<", 0, k), code("+", k, 1), 0)),
    method(a, "forEach", code("=>", [name("_"), i], lowered)),
  ]);
  for (const mend of [await evaluated(repair), run(repair, {})]) {
    const input = { a: [1, 9], k: 2 };
    assertEquals([mend(input), input], [{ a: [1, 2], k: 3 }, { a: [1, 9], k: 2 }]);
  }
});
