import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "Each kind of sticker can be used any number of times",
};

export function minStickers(stickers: string[], target: string): number {
  const fewest = new Map([[target, 0]]);
  for (const sticker of stickers) {
    for (const [missing, used] of [...fewest]) {
      const rest = without(missing, sticker);
      fewest.set(rest, Math.min(used + 1, fewest.get(rest) ?? Infinity));
    }
  }
  return fewest.get("") ?? -1;
}

function without(word: string, sticker: string): string {
  return [...sticker].reduce((rest, letter) => rest.replace(letter, ""), word);
}
