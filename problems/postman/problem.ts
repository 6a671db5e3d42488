import type { Problem } from "@shared/authoring/contract.ts";
import { quoted } from "@shared/authoring/input_error.ts";
import { times } from "@shared/authoring/lists.ts";
import { Scanner } from "@shared/authoring/scanner.ts";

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

export const problem: Problem<Round> = {
  id: "postman",
  title: "The Postman's Round",
  entry: "minFatigue",
  answerType: "number",
  starter:
    `// You may use: import { Grid } from "@shared/grid.ts"; import { Queue } from "@shared/queue.ts";

/** The least gap between the highest and the lowest cell of a round from P to every K. */
export function minFatigue(village: string[], altitudes: number[][]): number {
  throw new Error(\`To do: \${village.length} rows, the first at altitudes \${altitudes[0]}\`);
}
`,
  limits: [
    { name: "N", min: 2, max: MAX_SIDE, measure: ([village]) => village.length },
    { name: "an altitude", min: 1, max: MAX_ALTITUDE, measure: ([, heights]) => heights.flat() },
    {
      name: "the number of houses",
      min: 1,
      max: MAX_SIDE ** 2 - 1,
      measure: ([village]) => village.join("").split("K").length - 1,
    },
  ],
  parse,
  format: ([village, altitudes]) =>
    `${[village.length, ...village, ...altitudes.map((row) => row.join(" "))].join("\n")}\n`,
};
