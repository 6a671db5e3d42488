import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "time-limit",
  lesson: "The same missing letters come up again and again: remember their answer",
};

export function minStickers(stickers: string[], target: string): number {
  if (target === "") return 0;
  let best = -1;
  for (const sticker of stickers) {
    if (!sticker.includes(target[0])) continue;
    const rest = minStickers(stickers, without(target, sticker));
    if (rest >= 0 && (best < 0 || rest + 1 < best)) best = rest + 1;
  }
  return best;
}

function without(word: string, sticker: string): string {
  return [...sticker].reduce((rest, letter) => rest.replace(letter, ""), word);
}
