import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "keeps-a-leading-zero": {
    lesson:
      "The product may have one digit fewer than the two numbers together: drop the leading 0",
    edits: [['.replace(/^0/, "")', ""]],
  },
  "many-zeros": {
    lesson: "A product with 0 is written as a single 0",
    edits: [[/if \(num1 === "0".*/, ""]],
  },
  "overwrites-with-the-carry": {
    lesson: "The place to the left may hold a digit already: add the carry to it",
    edits: [["digits[i + j] +=", "digits[i + j] ="]],
  },
  "uses-a-machine-number": {
    lesson: "A product of 400 digits fits no fixed-size type: multiply digit by digit",
    of: "spoilers/brute_force.ts",
    edits: [["BigInt(num1) * BigInt(num2)", "BigInt.asIntN(64, BigInt(num1) * BigInt(num2))"]],
  },
};
