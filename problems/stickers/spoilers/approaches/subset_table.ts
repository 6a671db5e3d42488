/**
 * `fewest[filled]` is the least number of stickers that fills exactly that set of the target's
 * places. A sticker only adds places, so each entry is final before it is read.
 * Cost: O(2^t · n · w) for t places and n stickers of w letters.
 */
export function minStickers(stickers: string[], target: string): number {
  const placesOf = new Array<number>(26).fill(0);
  for (let place = 0; place < target.length; place++) {
    placesOf[target.charCodeAt(place) - 97] |= 1 << place;
  }
  const everything = (1 << target.length) - 1;
  const fewest = new Array<number>(everything + 1).fill(Infinity);
  fewest[0] = 0;
  for (let filled = 0; filled < everything; filled++) {
    if (fewest[filled] === Infinity) continue;
    for (const sticker of stickers) {
      let next = filled;
      for (let i = 0; i < sticker.length; i++) {
        const empty = placesOf[sticker.charCodeAt(i) - 97] & ~next;
        next |= empty & -empty; // the first empty place that wants this letter
      }
      fewest[next] = Math.min(fewest[next], fewest[filled] + 1);
    }
  }
  return fewest[everything] === Infinity ? -1 : fewest[everything];
}
