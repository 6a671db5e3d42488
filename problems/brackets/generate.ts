/** Random marks go wrong within the first few. These logs are true, or have one flaw. */
import { generatorFor } from "@shared/authoring/derived.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const BOXES = ["()", "[]", "{}"];

/** A true log. `inwards` is the chance of opening another box while one is open. */
function packed(random: Random, boxes: number, inwards: number, kinds = BOXES): string {
  const lids: string[] = [];
  let log = "";
  for (let left = boxes; left > 0 || lids.length > 0;) {
    if (left > 0 && (lids.length === 0 || random.chance(inwards))) {
      const [box, lid] = random.pick(kinds);
      log += box;
      lids.push(lid);
      left--;
    } else log += lids.pop();
  }
  return log;
}

function nearlyTrue(random: Random, size: number): string[] {
  const marks = [...packed(random, random.scaled(size, 2, 5000), random.pick([0.3, 0.5, 0.8, 1]))];
  const last = marks.length - 1, anywhere = random.int(0, last);
  const i = random.pick([0, last, anywhere, anywhere]);
  const j = random.pick([Math.min(i + 1, last), random.int(0, last)]);
  const versions = [
    marks,
    marks,
    marks.with(i, random.pick("()[]{}")),
    marks.with(i, marks[j]).with(j, marks[i]),
    marks.filter((_, at) => at !== i && at !== j),
  ];
  return [random.pick(versions).join("")];
}

export const generator = generatorFor(problem, {
  families: { "nearly-true": nearlyTrue },
  extremes: {
    "outermost-cross": (random) => [`([${packed(random, 4998, 1)})]`],
    "innermost-cross": () => [`${"(".repeat(4999)}[}${")".repeat(4999)}`],
    "last-cross": (random) => [`${packed(random, 4998, 0.5)}([)]`],
  },
  hard: {
    deepest: (random, n) => [packed(random, n >> 1, 1)],
    "deepest-of-one-kind": (random, n) => [packed(random, n >> 1, 1, ["()"])],
    "side-by-side": (random, n) => [packed(random, n >> 1, 0)],
  },
  keep: ["random", "all-equal"],
});
