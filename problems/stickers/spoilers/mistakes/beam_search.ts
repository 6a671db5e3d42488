import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson:
    "The best answer can trail at every step: keep every set of missing letters, not the shortest few",
};

export function minStickers(stickers: string[], target: string): number {
  let beam = [target];
  for (let used = 1; beam.length > 0; used++) {
    const next = beam.flatMap((missing) =>
      stickers.filter((sticker) => sticker.includes(missing[0])).map((sticker) =>
        without(missing, sticker)
      )
    );
    if (next.includes("")) return used;
    beam = [...new Set(next)].sort((a, b) => a.length - b.length).slice(0, 50);
  }
  return -1;
}

function without(word: string, sticker: string): string {
  return [...sticker].reduce((rest, letter) => rest.replace(letter, ""), word);
}
