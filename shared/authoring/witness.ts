/**
 * A witness is what makes an answer true: the coins that add up, the path that gets through.
 * `kata explain` shows it, and `kata verify` proves it.
 */
import type { Input, Problem } from "./contract.ts";
import { mismatch } from "./declaration/output.ts";
import type { Board, Scene } from "./scene.ts";

/** How a witness is shown. */
export interface Explanation {
  /** What follows "The answer is 2: ", such as "3 + 3". */
  says: string;
  /** Without any, the input is drawn by its shapes. */
  boards?: Board[];
  legend?: Scene["legend"];
  notes?: string[];
}

/** The export `witness` of `witness.ts`. */
export interface Witness<Args extends Input = Input, Found = unknown> {
  find(...args: Args): Found | undefined;
  /** Whether an answer, such as -1, is one for which nothing is found. */
  hasNone?(answer: unknown): boolean;
  /** The answer that follows from what was found. It uses nothing of `find`, and `ensure`s the rules. */
  proves(found: Found, ...args: Args): unknown;
  show(found: Found, ...args: Args): Explanation;
}

export function ensure(holds: unknown, rule: string): asserts holds {
  if (!holds) throw new Error(`it breaks the rule that ${rule}`);
}

/** `find` may change its copy of the input. It is made through text, since two rows may be one array. */
export function findWitness(witness: Witness, args: Input): unknown {
  return witness.find(...JSON.parse(JSON.stringify(args)));
}

/** Why the witness for an input does not prove its right answer. Undefined if it does. */
export function witnessFlaw(
  problem: Problem,
  witness: Witness,
  args: Input,
  answer: string,
): string | undefined {
  try {
    const found = findWitness(witness, args);
    if (found === undefined) {
      return witness.hasNone?.(JSON.parse(answer)) ? undefined : `none is found for ${answer}`;
    }
    const proved = JSON.stringify(witness.proves(found, ...args));
    if (mismatch(problem, args, answer, proved) !== undefined) {
      return `it proves ${proved}, not ${answer}`;
    }
    const { says, notes = [] } = witness.show(found, ...args);
    return [says, ...notes].find((text) => /\bundefined\b|\bNaN\b/.test(text));
  } catch (error) {
    return (error as Error).message;
  }
}
