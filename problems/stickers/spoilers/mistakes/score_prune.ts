import type { Mistake } from "@shared/authoring/contract.ts";

export const mistake: Mistake = {
  verdict: "wrong-answer",
  lesson: "A sticker that gives fewer letters may still give the ones that you need",
};

export function minStickers(stickers: string[], target: string): number {
  const gain = (sticker: string): number => target.length - without(target, sticker).length;
  const kept = stickers.filter((sticker) =>
    !stickers.some((other) =>
      gain(other) > gain(sticker) &&
      [...sticker].every((letter) => !target.includes(letter) || other.includes(letter))
    )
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
