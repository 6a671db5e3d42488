import { assertEquals, assertStringIncludes } from "@std/assert";
import type { Generator, Problem, StoredCase } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import * as s from "@shared/authoring/schema.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { unsoundCases } from "./cases.ts";
import type { Defect } from "./defect.ts";
import { generatedSet, intOverflow, unsoundGenerators } from "./generators.ts";

const HEADING = { id: "doubled", title: "Doubled", entry: "f" };
const doubled = (most: number, output = s.int()) =>
  s.defineProblem({ ...HEADING, input: { n: s.int(0, most) }, output });

function loaded(problem: Problem, own: Partial<Generator> = {}, cases: StoredCase[] = []) {
  const reference = ([n]: unknown[]) => String(2 * (n as number));
  const generator = generatorFor(problem, own);
  return { problem, generator, reference, cases: () => cases } as LoadedProblem;
}

const said = (defects: Iterable<Defect>) =>
  [...defects].map(({ what, advice }) => `${advice ? "advice: " : ""}${what}`).join("\n");

const ofGenerators = (loaded: LoadedProblem) =>
  said(unsoundGenerators(loaded, generatedSet(loaded.generator), "", true));

Deno.test("a stored case must parse, and have the reference's answer", () => {
  const check = (input: string, output: string) =>
    said(unsoundCases(loaded(doubled(9), {}, [{ name: "sample-1", input, output }])));
  assertEquals(check("4\n", "8\n"), "");
  assertEquals(check("4\n", "9\n"), "says 9, and the reference says 8");
  assertStringIncludes(check("10\n", "20\n"), "does not parse");
  assertStringIncludes(check("n = 4", "8"), "advice: does not round-trip");
});

Deno.test("generated inputs must be valid, repeat by seed, and shrink to valid ones", () => {
  const check = (own: Partial<Generator>) => ofGenerators(loaded(doubled(999), own));
  let calls = 0;
  assertEquals(check({}), "");
  assertStringIncludes(check({ extremes: { over: () => [1000] } }), "makes full-over invalid");
  assertStringIncludes(check({ extremes: { odd: () => [calls++] } }), "differently each time");
  const withNone = loaded(doubled(9));
  withNone.generator.families = {};
  assertStringIncludes(ofGenerators(withNone), "advice: has no generator");
  assertStringIncludes(check({ shrink: () => [[-1]] }), "to an invalid input");
});

Deno.test("an answer past 32 bits needs an output with bounds", () => {
  const check = (problem: Problem) => ofGenerators(loaded(problem));
  assertStringIncludes(check(doubled(2e9)), "advice: declares an int answer");
  assertEquals(check(doubled(2e9, s.int(0, 4e9))), "");
  const { signature } = s.defineClass({
    ...HEADING,
    input: {},
    calls: [1, 9],
    methods: { all: { input: {}, output: s.list(s.int()) } },
  });
  assertEquals(
    intOverflow(signature, [["f", "all"]], "[null,[2147483647,-2147483649]]"),
    -2147483649,
  );
});
