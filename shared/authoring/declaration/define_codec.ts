/** Problems whose solution is two functions: one writes a value as text, and one reads it back. */
import type { Input } from "../contract.ts";
import { exact } from "./output.ts";
import type { Terms } from "./declaration.ts";
import { type Declared, defineProblem, type Fields, type Heading, type Values } from "./define.ts";
import { starterOf } from "./starter.ts";

export interface CodecDefinition<F extends Fields> extends Heading<Values<F>>, Terms<Values<F>> {
  /** The name of the decoder. `entry` is the encoder's. */
  decoder: string;
  /** The one value to encode. */
  input: F;
}

/** The right answer is the input itself. */
export function defineCodec<F extends Fields>(
  definition: CodecDefinition<F>,
): Declared<Values<F>, Input> {
  const { input, decoder, javaLists = [] } = definition, names = Object.keys(input);
  if (names.length !== 1) throw new RangeError("An encoder takes exactly one argument");
  const problem = defineProblem({
    ...definition,
    output: exact(input[names[0]]),
    javaLists: javaLists.length > 0 ? [names[0], "return"] : [],
  });
  const signature = { ...problem.signature, decoder };
  return { ...problem, signature, starter: starterOf(signature) };
}
