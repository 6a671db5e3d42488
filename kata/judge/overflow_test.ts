import { assertEquals } from "@std/assert";
import { answerWithin } from "@shared/authoring/promises.ts";
import { defineProblem, int } from "@shared/authoring/schema.ts";
import { mayHaveOverflowed } from "./overflow.ts";

const cases = () => [{ name: "sample-1", input: "9\n", output: "7000000\n" }];
const loaded = (output: Parameters<typeof answerWithin>[0]) => ({
  problem: defineProblem({ id: "a", title: "A", entry: "a", input: { n: int(1, 99) }, output }),
  cases,
});

Deno.test("an answer that may have wrapped around is told from one that cannot have", () => {
  const [plain, promised] = [int(), answerWithin(int(), -(2 ** 31), 2 ** 31 - 1)].map(loaded);
  for (
    const [expected, actual, ...verdicts] of [
      ["-463960867", "3831006429", true, true],
      ["0", "4294967296", true, true],
      ["[1,5]", "[1,2.75e+264]", false, true],
      ["[1,5]", "[2,2.75e+264]", false, false],
      ["-463960867", "2147483647", false, true],
      ["-1", "2147483648", false, false],
      ["12", "13", false, false],
    ] as const
  ) {
    const found = [plain, promised].map((one) =>
      mayHaveOverflowed(one, { args: [1], expected }, actual)
    );
    assertEquals(found, verdicts, `${expected} and ${actual}`);
  }
  assertEquals(mayHaveOverflowed(promised, { args: [9], expected: "7000000" }, "13"), false);
});
