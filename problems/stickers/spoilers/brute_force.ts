/** Lists everything that can be left of the target after one sticker, two, and so on. */
export function minStickers(stickers: string[], target: string): number {
  const usedFor = new Map([[target, 0]]);
  for (const [missing, used] of usedFor) {
    if (missing === "") return used;
    for (const sticker of stickers) {
      let rest = missing;
      for (const letter of sticker) rest = rest.replace(letter, "");
      if (!usedFor.has(rest)) usedFor.set(rest, used + 1);
    }
  }
  return -1;
}
