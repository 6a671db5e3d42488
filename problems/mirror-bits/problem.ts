import { defineProblem, int, only } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "mirror-bits",
  title: "Mirror the Bits",
  entry: "reverseBits",
  doc: "The number whose 32 binary digits are those of `n` in reverse.",
  input: { n: only(int(0, 2 ** 31 - 2), "an even number", (n) => n % 2 === 0, (n) => n - 1) },
  output: int(),
  time: { accepted: "O(1)", steps: () => 1 },
});
