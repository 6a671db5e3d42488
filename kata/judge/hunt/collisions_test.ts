import { assertEquals, assertNotEquals } from "@std/assert";
import { Random } from "@shared/authoring/random.ts";
import { sameHash } from "./collisions.ts";

Deno.test("two different words are found with the same hash, whatever the code of the first letter", () => {
  for (const [base, modulus] of [[31, 2 ** 32], [131, 1e9 + 7], [1_000_003, 998_244_353]]) {
    const [a, b] = sameHash(base, modulus, new Random("test"))!;
    const hash = (word: number[]) =>
      word.reduce((sum, rank) => (sum * base + rank + 97) % modulus, 0);
    assertNotEquals(a, b);
    assertEquals(hash(a), hash(b));
  }
});
