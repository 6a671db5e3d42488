import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "Two stickers that give the same letters dominate each other: keep one of them",
};

export function minStickers(stickers: string[], target: string): number {
  const gifts = stickers.map((sticker) => without(sticker, without(sticker, target)));
  const kept = gifts.filter((gift, i) =>
    !gifts.some((other, j) => i !== j && without(gift, other) === "")
  );
  const usedFor = new Map([[target, 0]]);
  for (const [missing, used] of usedFor) {
    if (missing === "") return used;
    for (const sticker of kept) {
      const rest = without(missing, sticker);
      if (!usedFor.has(rest)) usedFor.set(rest, used + 1);
    }
  }
  return -1;
}

function without(word: string, sticker: string): string {
  return [...sticker].reduce((rest, letter) => rest.replace(letter, ""), word);
}
