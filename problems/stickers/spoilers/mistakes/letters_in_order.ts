import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "A sticker's letters can be used in any order",
};

export function minStickers(stickers: string[], target: string): number {
  const usedFor = new Map([[target, 0]]);
  for (const [missing, used] of usedFor) {
    if (missing === "") return used;
    for (const sticker of stickers) {
      const rest = without(missing, sticker);
      if (!usedFor.has(rest)) usedFor.set(rest, used + 1);
    }
  }
  return -1;
}

function without(word: string, sticker: string): string {
  let at = 0, rest = "";
  for (const letter of word) {
    const found = sticker.indexOf(letter, at);
    if (found < 0) rest += letter;
    else at = found + 1;
  }
  return rest;
}
