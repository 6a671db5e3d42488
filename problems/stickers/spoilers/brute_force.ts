import { Queue } from "@shared/queue.ts";

/** Lists everything that can be left of the target after one sticker, two, and so on. */
export function minStickers(stickers: string[], target: string): number {
  const seen = new Set([target]);
  const queue = new Queue([{ missing: target, used: 0 }]);
  while (queue.length > 0) {
    const { missing, used } = queue.shift();
    if (missing === "") return used;
    for (const sticker of stickers) {
      let rest = missing;
      for (const letter of sticker) rest = rest.replace(letter, "");
      if (!seen.has(rest)) queue.push({ missing: rest, used: used + 1 });
      seen.add(rest);
    }
  }
  return -1;
}
