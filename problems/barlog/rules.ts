/** The statement's rules, for checking and building inputs. */
import { Grid } from "@shared/grid.ts";

/** Whether a code is a subsequence of the card. */
export function opens(code: string, card: string): boolean {
  let at = -1;
  for (let i = 0; i < code.length; i++) {
    at = card.indexOf(code[i], at + 1);
    if (at < 0) return false;
  }
  return true;
}

export function hasWayOut(codes: string[][], row: number, col: number, card: string): boolean {
  const tried = Grid.filled(codes.length, codes[0].length, false);
  const toTry = [tried.cell(row - 1, col - 1)];
  while (toTry.length > 0) {
    const room = toTry.pop()!;
    if (tried.get(room)) continue;
    tried.set(room, true);
    if (!opens(codes[tried.row(room)][tried.col(room)], card)) continue;
    if (tried.isBorder(room)) return true;
    for (const next of tried.neighbours4(room)) toTry.push(next);
  }
  return false;
}
