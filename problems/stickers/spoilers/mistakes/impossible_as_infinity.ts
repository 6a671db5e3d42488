import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "When the target cannot be spelled, the answer is -1",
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
  return Infinity;
}

function without(word: string, sticker: string): string {
  return [...sticker].reduce((rest, letter) => rest.replace(letter, ""), word);
}
