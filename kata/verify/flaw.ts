/** Something that makes a problem unsound, where it is, and how to mend it. */
export interface Flaw {
  /** Relative to the problem's folder, perhaps with a line. */
  file: string;
  what: string;
  remedy: string;
}

/** A check yields each flaw that it finds. */
export type Flaws = Iterable<Flaw> | AsyncIterable<Flaw>;
