import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "The sticker that helps most now may not be in the best answer",
};

export function minStickers(stickers: string[], target: string): number {
  let used = 0;
  for (let missing = target; missing !== ""; used++) {
    const best = stickers.map((sticker) => without(missing, sticker)).reduce((a, b) =>
      b.length < a.length ? b : a
    );
    if (best === missing) return -1;
    missing = best;
  }
  return used;
}

function without(word: string, sticker: string): string {
  return [...sticker].reduce((rest, letter) => rest.replace(letter, ""), word);
}
