import type { Problem } from "@shared/authoring/contract.ts";
import { quoted } from "@shared/authoring/text/input_error.ts";
import { times } from "@shared/authoring/lists.ts";
import { Scanner } from "@shared/authoring/scanner.ts";
import { defineProblem, grid, int, list, size, word } from "@shared/authoring/schema.ts";

export type Round = [village: string[], altitudes: number[][]];

export const MAX_SIDE = 50, CAP_SIDE = 500, MAX_ALTITUDE = 1_000_000;

function readVillage(scanner: Scanner, side: number): string[] {
  let offices = 0;
  const village = times(side, (row) => {
    const wanted = `row ${row + 1} of the map: ${side} characters, each P, K or .`;
    const line = scanner.line(wanted);
    if (line.length !== side || !/^[PKpk.]+$/.test(line)) throw scanner.error(quoted(line), wanted);
    const marks = line.toUpperCase();
    offices += marks.split("P").length - 1;
    if (offices > 1) throw scanner.error("a second P", "exactly one post office");
    return marks;
  });
  if (offices === 0) throw scanner.error("a map with no P", "exactly one post office");
  if (!village.some((marks) => marks.includes("K"))) {
    throw scanner.error("a map with no K", "at least one house");
  }
  return village;
}

function parse(text: string): Round {
  const scanner = new Scanner(text);
  const side = scanner.integer(scanner.values(1, "N")[0], "N", 2, CAP_SIDE);
  const village = readVillage(scanner, side);
  const altitudes = times(side, (row) =>
    scanner.values(side, `row ${row + 1} of the altitudes`)
      .map((value) => scanner.integer(value, "an altitude", 1, MAX_ALTITUDE)));
  scanner.end();
  return [village, altitudes];
}

function format([village, altitudes]: Round): string {
  return `${[village.length, ...village, ...altitudes.map((row) => row.join(" "))].join("\n")}\n`;
}

const n = size(2, MAX_SIDE, { cap: CAP_SIDE });

export const problem: Problem<Round> = defineProblem({
  id: "postman",
  title: "The Postman's Round",
  entry: "minFatigue",
  // The intended method, with a Set of string keys, needs up to 5 s. Every pair takes far longer.
  moduleLimitMs: 10_000,
  doc: "The least gap between the highest and the lowest cell of a round from P to every K.\n" +
    "You may import @shared/grid.ts and @shared/queue.ts.",
  input: { village: list(word(".KP", n), n), altitudes: grid(int(1, MAX_ALTITUDE), n, n) },
  where: ({ village }) =>
    village.join("").split("P").length === 2 && village.join("").includes("K"),
  promise: "there is one post office, and at least one house",
  repair({ village, altitudes }, random) {
    const side = village.length, marks = [...village.join("").replaceAll("P", ".")];
    const [office, house] = random.shuffled(marks.keys());
    marks[office] = "P";
    if (!marks.includes("K")) marks[house] = "K";
    return { village: times(side, () => marks.splice(0, side).join("")), altitudes };
  },
  output: int(),
  text: { parse, format },
  time: { accepted: "O(C²)", followUp: "O(C log² C)", steps: ({ village }) => village.length ** 4 },
});
