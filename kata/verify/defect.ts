/** Something that is wrong with a problem, where it is, and how to mend it. */
export interface Defect {
  /** Relative to the problem's folder, perhaps with a line. */
  file: string;
  what: string;
  remedy: string;
  /** It is worth mending, but does not fail the check. */
  advice?: boolean;
}

/** A check yields each defect that it finds. */
export type Defects = Iterable<Defect> | AsyncIterable<Defect>;

export function flaw(file: string, what: string, remedy: string): Defect {
  return { file, what, remedy };
}

export function advice(file: string, what: string, remedy: string): Defect {
  return { file, what, remedy, advice: true };
}
