import { Queue } from "@shared/queue.ts";

/**
 * Breadth-first search from the start, one distance at a time. A room's code is read only when
 * the search gets there, and task 2 stops at the first border room that opens.
 *
 * Invariant: when a round begins, the queue holds exactly the rooms whose shortest way from the
 * start has `length` rooms. Cost: O(n·m) rooms, and one table step for each letter read.
 */
export function escapeLair(
  task: 1 | 2,
  codes: string[][],
  row: number,
  col: number,
  card: string,
): number {
  const rows = codes.length, cols = codes[0].length;
  const places = letterPlaces(card);
  // A room is its row and column packed into one number, with space for a frame round the lair.
  const colBits = 32 - Math.clz32(cols + 1), width = 1 << colBits;
  const entered = framed(rows, cols, width);
  const queue = new Queue<number>();

  let reached = 0;
  enter(row * width + col, entered, queue);
  for (let length = 1; queue.length > 0; length++) {
    reached += queue.length;
    for (let waiting = queue.length; waiting > 0; waiting--) {
      const room = queue.shift(), r = room >> colBits, c = room & (width - 1);
      if (!opens(codes[r - 1][c - 1], card, places)) continue;
      if (task === 2 && (r === 1 || c === 1 || r === rows || c === cols)) return length;
      enter(room - width, entered, queue);
      enter(room - 1, entered, queue);
      enter(room + 1, entered, queue);
      enter(room + width, entered, queue);
    }
  }
  return task === 1 ? reached : -1;
}

/** A flag for each room. The frame counts as entered already, which saves every bounds check. */
function framed(rows: number, cols: number, width: number): Uint8Array {
  const entered = new Uint8Array((rows + 2) * width);
  entered.fill(1, 0, width).fill(1, (rows + 1) * width);
  for (let r = 1; r <= rows; r++) entered[r * width] = entered[r * width + cols + 1] = 1;
  return entered;
}

function enter(room: number, entered: Uint8Array, queue: Queue<number>): void {
  if (entered[room] === 1) return;
  entered[room] = 1;
  queue.push(room);
}

/** For each letter, a mask whose bit i is set when the card has that letter at place i. */
function letterPlaces(card: string): Int32Array {
  const places = new Int32Array(32);
  for (let i = 0; i < card.length; i++) places[card.charCodeAt(i) & 31] |= 1 << i;
  return places;
}

/** Matches each letter to its earliest free place on the card, which leaves the most for the rest. */
function opens(code: string, card: string, places: Int32Array): boolean {
  const { length } = code;
  if (length >= card.length) return code === card;
  let free = -1;
  for (let i = 0; i < length; i++) {
    const matches = places[code.charCodeAt(i) & 31] & free;
    if (matches === 0) return false;
    free = matches ^ -matches; // every place after the lowest set bit
  }
  return true;
}
