import { assertEquals } from "@std/assert";
import { join } from "@std/path";
import { defineProblem, int, word } from "@shared/authoring/schema.ts";
import { testWith } from "../../../tests/support/toolchains.ts";
import { scratchFolder } from "../../system/exit.ts";
import { language } from "./language.ts";

const PROBLEM = defineProblem({
  id: "a",
  title: "A",
  entry: "f",
  input: { n: int() },
  output: word(),
});

testWith("java", "Pair needs no import, and serves as a key", async () => {
  using scratch = scratchFolder();
  const file = join(scratch.path, "solution.java");
  Deno.writeTextFileSync(
    file,
    `class Solution { String f(int n) {
      Pair<Integer, Integer> pair = new Pair<>(n, 2);
      Set<Pair<Integer, Integer>> seen = new HashSet<>(List.of(pair, new Pair<>(n, 2), new Pair<>(2, n)));
      return pair + " " + (pair.getKey() + pair.getValue()) + " " + seen.size();
    } }`,
  );
  await using runner = await language.runner(PROBLEM, file, 20_000);
  assertEquals((await runner.run([[1]]))[0].answer, '"1=2 3 2"');
});
