/** The tests that every problem shares. They need no permission. */
import { assert, assertInstanceOf } from "@std/assert";
import { answerOf, type Entry } from "./call.ts";
import type { Generator, Input, Problem, StoredCase } from "./contract.ts";
import { generatorFor } from "./derived.ts";
import { hardInputs, seededInputs, tinyInputs } from "./inputs/generated.ts";
import { mismatch, tidyAnswer } from "./declaration/output.ts";
import type { Scene } from "./scene.ts";
import { sceneToText } from "./drawing/scene_text.ts";
import { InputError } from "./text/input_error.ts";

export interface ProblemParts {
  problem: Problem;
  cases: StoredCase[];
  reference: Entry;
  /** The other right solutions, by name. One may throw a `RangeError` to pass on a large input. */
  others?: Record<string, Entry>;
  generator?: Generator;
  picture?(...args: Input): Scene;
}

/** The message with which a parser refuses a text. Any other error fails the test. */
export function refusal(problem: Problem, text: string): string {
  try {
    problem.parse(text);
    return "accepted";
  } catch (error) {
    assertInstanceOf(error, InputError);
    return error.message;
  }
}

/** Damage that no format allows: no input, half of it, more after it, and each line spoilt. */
function brokenForms(text: string): string[] {
  const lines = text.trimEnd().split("\n");
  const spoilt = lines.map((line, i) => lines.with(i, `${line.slice(0, -1)}?`).join("\n"));
  return ["", text.slice(0, text.trimEnd().length / 2), `${text}more\n`, ...spoilt];
}

export function testProblem(parts: ProblemParts): void {
  const { problem, cases, reference, others = {}, picture } = parts;
  const generator = parts.generator ?? generatorFor(problem), { signature } = problem;
  const samples = cases.filter(({ name }) => name.startsWith("sample-"));
  const test = (title: string, body: (t: Deno.TestContext) => void | Promise<void>): void =>
    Deno.test(`${problem.id}: ${title}`, body);

  /** Says whether the solver took the input on. */
  function assertRight(name: string, solve: Entry, args: Input, expected: string): boolean {
    let actual: string;
    try {
      actual = answerOf(signature, solve, args);
    } catch (error) {
      if (error instanceof RangeError && solve !== reference) return false;
      throw error;
    }
    const reason = mismatch(problem, args, expected, actual);
    if (reason === undefined) return true;
    const input = problem.format(args);
    throw new Error(`${name} gives ${actual}, not ${expected}, on ${input}${reason}`);
  }

  test("every solver gives the stored answers", () => {
    assert(samples.length > 0, "There is no sample");
    for (const { input, output } of cases) {
      for (const [name, solve] of Object.entries({ reference, ...others })) {
        assertRight(name, solve, problem.parse(input), tidyAnswer(problem, output));
      }
    }
  });

  let answered: { args: Input; answer: string }[] | undefined;
  for (const [name, solve] of Object.entries(others)) {
    test(`${name} agrees with the reference on tiny and seeded inputs`, () => {
      answered ??= [...tinyInputs(generator).take(200), ...seededInputs(generator, 3).take(140)]
        .map(({ args }) => ({ args, answer: answerOf(signature, reference, args) }));
      const { length } = answered.filter(({ args, answer }) =>
        assertRight(name, solve, args, answer)
      );
      assert(length > answered.length / 3, `It took on only ${length} inputs`);
    });
  }

  test("errors give the line, what was found and what was wanted", async (t) => {
    // Half of a number is a number too.
    const forms = brokenForms(samples[0].input).filter((text) => !/^\d+$/.test(text));
    const messages = forms.map((text) => refusal(problem, text));
    assert(!messages.includes("accepted"), "A broken input was accepted");
    await t.assertSnapshot(messages.join("\n"));
  });

  if (picture) {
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
  }

  test("the starter", (t) => t.assertSnapshot(problem.starter));

  test("the smallest input with each of the first answers", async (t) => {
    const firsts = new Map<string, string>();
    for (const { args } of tinyInputs(generator).take(1000)) {
      const answer = answerOf(signature, reference, args);
      firsts.getOrInsert(answer, problem.format(args).trim().replaceAll("\n", "  "));
      if (firsts.size === 8) break;
    }
    const lines = [...firsts].map(([answer, input]) => `${input}  →  ${answer}`);
    await t.assertSnapshot(lines.join("\n"));
  });
}
