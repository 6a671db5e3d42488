/** The arguments of a solution. They must survive `JSON.stringify`. */
export type Input = unknown[];

/** One bound from the statement. */
export interface Limit<Args extends Input = Input> {
  name: string;
  min: number;
  max: number;
  /** The quantity in one input, or each of them when there are many. */
  measure(args: Args): number | readonly number[];
}
