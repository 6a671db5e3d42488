import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Project } from "./support/project.ts";

Deno.test("explain takes a stored case, and shows a witness only where one is found", async () => {
  using project = new Project(["hop"]);
  project.write(
    "problems/hop/witness.ts",
    `import { chosen } from "@shared/authoring/witness_parts.ts";
    export const witness = {
      find: (stones) => stones[1] === 1 ? [0, 1] : undefined,
      show: (places, stones) => chosen("a first hop", "stones", stones, places),
    };`,
  );
  const shown = await project.expect(0, ["explain", "hop", "--case", "sample-1"]);
  assertMatch(shown, /^The answer is true: a first hop\n\nstones\n +\[0\] +\[1\] +3 /);
  const plain = await project.expect(0, ["explain", "hop"], { input: "[0,2]" });
  assertEquals(plain.split("\n")[0], "The answer is false");
  assertStringIncludes(
    await project.expect(2, ["explain", "hop", "--case", "sampel-1"]),
    "Did you mean sample-1?",
  );
});
