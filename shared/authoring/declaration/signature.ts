import type { Shape } from "./shape.ts";
import type { ValueType } from "./value_type.ts";

/** The arguments of a solution. They must survive `JSON.stringify`. */
export type Input = unknown[];

export interface Method {
  params: Shape[];
  result: Shape;
  /** The arguments' names. */
  names: string[];
  /** The site's types, one for each of `params`. */
  types: { params: ValueType[]; result: ValueType };
}

/** How to call a solution. It survives `JSON.stringify`. */
export interface Signature extends Method {
  entry: string;
  /** The answer is this argument, as the call leaves it. */
  changes?: number;
  /** For a class. An input is then two lists: the names of the calls, and their arguments. */
  methods?: Record<string, Method>;
  /** The comment above the entry, in a new attempt. */
  doc?: string;
  /** The answer is a deep copy: it shares no node with the input, which stays as it was. */
  copies?: boolean;
  /**
   * For an encode-decode pair, the name of the decoder. `entry` is then the encoder, and `params` and
   * `result` describe the round trip. `stepSignature` gives each half.
   */
  decoder?: string;
}
