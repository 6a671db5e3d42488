import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";

/** The fuel on arriving at each station from station 0, and back at 0. It may be negative. */
function levelsOf(gas: number[], cost: number[]): number[] {
  const levels = [0];
  gas.forEach((fuel, i) => levels.push(levels[i] + fuel - cost[i]));
  return levels;
}

/** A start works if no level in the lap after it is lower than its own. */
function countStarts(gas: number[], cost: number[]): number {
  const levels = levelsOf(gas, cost), total = levels.pop()!;
  if (total < 0) return 0;
  let lowest = total + levels.reduce((a, b) => Math.min(a, b)), starts = 0;
  for (const level of levels.reverse()) {
    if (level <= lowest) [lowest, starts] = [level, starts + 1];
  }
  return starts;
}

const n = size(1, 100_000), amounts = list(int(0, 10_000), n);

export const problem = defineProblem({
  id: "gas-station",
  title: "Gas Station",
  entry: "canCompleteCircuit",
  doc: "The station from which a car with an empty tank can drive once round the ring, or -1.",
  input: { gas: amounts, cost: amounts },
  where: ({ gas, cost }) => countStarts(gas, cost) <= 1,
  promise: "at most one station works as a start",
  // With no fuel to spare, only the lowest levels work. One unit is moved to break their tie.
  repair(input) {
    let spare = levelsOf(input.gas, input.cost).pop()!;
    const cost = [...input.cost];
    const gas = input.gas.map((fuel) => {
      const taken = Math.max(0, Math.min(fuel, spare));
      spare -= taken;
      return fuel - taken;
    });
    const levels = levelsOf(gas, cost),
      start = levels.indexOf(levels.reduce((a, b) => Math.min(a, b))) % gas.length;
    const before = (start || gas.length) - 1;
    if (gas[start] < 10_000 && cost[before] < 10_000) {
      gas[start]++;
      cost[before]++;
    }
    return { gas, cost };
  },
  output: int(),
  time: { accepted: "O(n)", steps: ({ gas }) => gas.length },
});
