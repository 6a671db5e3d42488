/** The runner of a harness that takes its inputs as calls. */
import type { Signature } from "@shared/authoring/call.ts";
import type { Input } from "@shared/authoring/contract.ts";
import { BatchRunner, type Harness } from "../../runners/batch_runner.ts";
import type { Outcome, RunOptions } from "../../runners/runner.ts";
import { Calls } from "./calls.ts";

export class CallingRunner extends BatchRunner {
  readonly #calls: Calls;

  constructor(signature: Signature, harness: Harness, limitMs: number) {
    super(harness, limitMs);
    this.#calls = new Calls(signature);
  }

  override async run(inputs: Input[], options: RunOptions = {}): Promise<Outcome[]> {
    const { step } = options;
    const outcomes = await super.run(inputs.map((input) => this.#calls.of(input, step)), options);
    for (const [i, outcome] of outcomes.entries()) {
      outcome.answer &&= this.#calls.answer(inputs[i], outcome.answer, step);
    }
    return outcomes;
  }
}
