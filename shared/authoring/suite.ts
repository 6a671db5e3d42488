/** The tests that every problem shares. They need no permission. */
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import type { Generator, Input, Problem, Solver, StoredCase } from "./contract.ts";
import { fullSizeInputs, hardInputs } from "./generated.ts";
import { refusal, testParser } from "./parser_suite.ts";
import { Random } from "./random.ts";
import type { Picture } from "./scene.ts";
import { sceneToText } from "./scene_text.ts";

export interface ProblemParts<Args extends Input> {
  problem: Problem<Args>;
  generator: Generator<Args>;
  picture: Picture<Args>;
  cases: StoredCase[];
  reference: Solver<Args>;
  /** The brute force and each approach, by name. */
  others: Record<string, Solver<Args>>;
}

/** Inputs from every family, up to a size. A failure shrinks towards size 0. */
export function arbitraryInputs<Args extends Input>(
  generator: Generator<Args>,
  largest: number = 0.45,
): fc.Arbitrary<Args> {
  const families = fc.constantFrom(...Object.values(generator.families));
  return fc.tuple(families, fc.nat(100), fc.nat()).map(([family, percent, seed]) =>
    family(new Random(String(seed)), largest * percent / 100)
  );
}

/** Damage that no format allows: no input, half of it, more after it, and each line spoilt. */
function brokenForms(text: string): string[] {
  const lines = text.trimEnd().split("\n");
  const spoilt = lines.map((line, i) => lines.with(i, `${line.slice(0, -1)}?`).join("\n"));
  return ["", text.slice(0, text.trimEnd().length / 2), `${text}more\n`, ...spoilt];
}

export function testProblem<Args extends Input>(parts: ProblemParts<Args>): void {
  const { problem, generator, picture, cases, reference, others } = parts;
  const samples = cases.filter(({ name }) => name.startsWith("sample-"));
  const test = (title: string, body: (t: Deno.TestContext) => void | Promise<void>): void =>
    Deno.test(`${problem.id}: ${title}`, body);

  function assertAgreement(args: Args): void {
    const expected = reference(...structuredClone(args));
    for (const [name, solve] of Object.entries(others)) {
      assertEquals(solve(...structuredClone(args)), expected, `${name}: ${problem.format(args)}`);
    }
  }

  test("every solver gives the stored answers", async (t) => {
    const answers: Record<string, unknown> = {};
    for (const { name, input, output } of cases) {
      answers[name] = reference(...problem.parse(input));
      assertEquals(String(answers[name]), output.trim(), name);
      assertAgreement(problem.parse(input));
    }
    await t.assertSnapshot(answers);
  });

  test("the samples parse to plain arguments", async (t) => {
    await t.assertSnapshot(samples.map(({ input }) => problem.parse(input)));
  });

  test("errors give the line, what was found and what was wanted", async (t) => {
    const messages = brokenForms(samples[0].input).map((text) => refusal(problem, text));
    assert(!messages.includes("accepted"), "A broken input was accepted");
    await t.assertSnapshot(messages.join("\n"));
  });

  test("the solvers agree on seeded inputs", () => {
    fc.assert(fc.property(arbitraryInputs(generator), assertAgreement), { seed: 1, numRuns: 300 });
  });

  test("the reference leaves its arguments alone", () => {
    for (const { args } of fullSizeInputs(generator)) {
      const before = problem.format(args);
      reference(...args);
      assert(problem.format(args) === before, "The reference changed its arguments");
    }
  });

  test("the samples are drawn", async (t) => {
    for (const { input } of samples) {
      await t.assertSnapshot(sceneToText(picture(...problem.parse(input))).join("\n"));
    }
  });

  test("a full-size picture fits a screen", () => {
    for (const { name, args } of hardInputs(generator)) {
      const lines = sceneToText(picture(...args), { width: 80, height: 25 });
      assert(lines.length <= 45 && lines.every((line) => line.length <= 80), name);
    }
  });

  testParser(problem, reference, arbitraryInputs(generator, 0.25));
}
