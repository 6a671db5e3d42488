import { assertEquals } from "@std/assert";
import { roundTripRunner } from "./round_trip.ts";
import type { Runner } from "./runner.ts";

const runnerOf = (step: string, answer: (value: never) => string) =>
  ({
    run(inputs, options) {
      assertEquals(options!.step, step);
      return Promise.resolve(inputs.map(([value]) => ({ ms: 1, answer: answer(value as never) })));
    },
  }) as Runner;

const runner = roundTripRunner(
  runnerOf("encode", (n: number) => n < 0 ? `${n} (not a string)` : `"${"x".repeat(n)}"`),
  runnerOf("decode", (text: string) => String(text.length)),
);

Deno.test("the decoder gets only the encoder's text, and both are timed", async () => {
  const outcomes = await runner.run([[2], [0]]);
  assertEquals(outcomes.map(({ answer, ms }) => [answer, ms]), [["2", 2], ["0", 2]]);
  assertEquals(
    (await runner.run([[2]], { capture: true }))[0].prints,
    '(The encoder returned "xx")\n',
  );
});

Deno.test("an encoder that gives no text ends the batch, and is the answer of its own input", async () => {
  assertEquals((await runner.run([[1], [-1], [2]])).length, 1);
  assertEquals((await runner.run([[-1], [2]]))[0].answer, "the encoder gave -1 (not a string)");
});

Deno.test("null may stand for the text", async () => {
  const passing = roundTripRunner(runnerOf("encode", String), runnerOf("decode", JSON.stringify));
  const outcomes = await passing.run([["null"], ["null (not a string)"], ['"null"']]);
  assertEquals(outcomes.map(({ answer }) => answer), ["null", "null", '"null"']);
});
