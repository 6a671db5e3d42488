/** Plain values as figures, and the layouts that text and SVG share. Places count in characters. */
import { type NaryNode, toNaryTree, toTree, type TreeNode } from "../../nodes.ts";

export interface Cell {
  text: string;
  /** Empty ground, such as 0, which is drawn faintly. */
  blank?: boolean;
  /** It differs from the same cell of the input. */
  changed?: boolean;
}

/** A figure that is too large for a terminal is left out there. None may be empty. */
export type Figure =
  & { title: string }
  & (
    /** `end` is what a linked list's last arrow leads to, if that is not null. */
    | { kind: "list" | "linked"; items: string[]; end?: string }
    /** Rows may differ in length. */
    | { kind: "grid"; rows: Cell[][] }
    | { kind: "tree"; levels: (number | null)[]; nary?: boolean }
    /** `ticks` rise, and hold every end. Figures with the same ticks line up. */
    | { kind: "intervals"; spans: number[][]; ticks: number[] }
  );

export interface PlacedNode {
  text: string;
  depth: number;
  /** The place of its first character. */
  from: number;
  children: PlacedNode[];
}

/** The nodes from left to right, each in columns of its own, so that no two branches cross. */
export function placeTree(levels: (number | null)[], nary: boolean = false): PlacedNode[] {
  const placed: PlacedNode[] = [];
  let next = 0;
  function place(node: TreeNode | NaryNode | null, depth: number): PlacedNode[] {
    if (!node) return [];
    const children = "children" in node ? node.children : [node.left, node.right];
    const below = (from: number, to?: number): PlacedNode[] =>
      children.slice(from, to).flatMap((child) => place(child, depth + 1));
    const half = Math.ceil(children.length / 2), left = below(0, half), text = String(node.val);
    const self = { text, depth, from: next, children: left };
    placed.push(self);
    next += text.length + 1;
    self.children.push(...below(half));
    return [self];
  }
  place(nary ? toNaryTree(levels) : toTree(levels), 0);
  return placed;
}

const LINE_LENGTH = 48, LONGEST_UNIT = 4;

/** Where each tick stands: to scale, but never so near the next that their labels touch. */
export function placeTicks(ticks: number[]): Map<number, number> {
  const exact = LINE_LENGTH / (ticks.at(-1)! - ticks[0]);
  const unit = exact < 1 ? exact : Math.min(LONGEST_UNIT, Math.floor(exact));
  let place = 0;
  return new Map(ticks.map((tick, i) => {
    const before = ticks[i - 1];
    if (i > 0) place += Math.max(String(before).length + 1, Math.round((tick - before) * unit));
    return [tick, place];
  }));
}
