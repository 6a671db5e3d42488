import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "bit-counts",
  title: "Bit Counts",
  entry: "countBits",
  doc: "For each number from 0 to `n`, how many ones it has in binary.",
  // As a size, it is mostly drawn small, which keeps the answers short.
  input: { n: size(0, 100_000) },
  output: list(int()),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ n }) => n },
});
