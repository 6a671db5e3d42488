/** Tries every set of cuts, as a bit mask. */
export function partition(s: string): string[][] {
  if (s.length > 10) throw new RangeError("Too large for the brute force");
  const found: string[][] = [];
  for (let cuts = 0; cuts < 1 << (s.length - 1); cuts++) {
    const pieces = [...s].map((letter, i) => cuts >> i & 1 ? `${letter} ` : letter).join("").split(
      " ",
    );
    if (pieces.every((piece) => piece === [...piece].reverse().join(""))) found.push(pieces);
  }
  return found;
}
