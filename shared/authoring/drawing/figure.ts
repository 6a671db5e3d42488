/** What can be drawn of a value. Scenes and the trace both turn their values into these. */

/** What a tile means. Each tone has a mark of its own, so a picture reads without colour. */
export type Tone = "start" | "goal" | "path" | "plain" | "faint" | "blocked";

export interface Cell {
  text: string;
  tone?: Tone;
  /** It differs from the input, or from the step before. */
  changed?: boolean;
  /** What the step does with it. */
  access?: "read" | "written";
}

/** An index or a key, with the variables that hold it. */
export interface Heading {
  text: string;
  pointers?: string[];
}

/** A labelled hop between two columns of a one-row board. Arcs run left to right, in order. */
export interface Arc {
  from: number;
  to: number;
  label: string;
}

export interface Link {
  /** An "edge" of a graph has no direction, and an "arrow" has. An "extra", such as `prev`, places no node. */
  kind: "next" | "left" | "right" | "child" | "edge" | "arrow" | "extra";
  /** An index in the figure's nodes. */
  to: number;
  label?: string;
  changed?: boolean;
}

export interface LinkedNode extends Cell {
  links: Link[];
  /** The variables that point to it. */
  pointers?: string[];
}

/** A grid, whose rows may differ in length, or a list, which has one row and no `rowHeadings`. */
export interface Cells {
  rows: Cell[][];
  columns?: Heading[];
  rowHeadings?: Heading[];
  arcs?: Arc[];
}

/** `ticks` rise, and hold every end. Figures with the same ticks line up. */
export interface Intervals {
  spans: number[][];
  ticks: number[];
}

/** None may be empty. Lists, trees and graphs of nodes differ only in their links. */
export type Figure = Cells | Intervals | { nodes: LinkedNode[] };

export function indexHeadings(length: number): Heading[] {
  return Array.from({ length }, (_, i) => ({ text: String(i) }));
}
