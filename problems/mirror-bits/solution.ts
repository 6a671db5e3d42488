/**
 * Takes digits off the low end of `n`, and pushes them on to the low end of the answer, so the first
 * to come ends up highest. It always takes 32 turns, since leading zeros move too.
 */
export function reverseBits(n: number): number {
  let mirrored = 0;
  for (let place = 0; place < 32; place++) mirrored = (mirrored << 1) | ((n >> place) & 1);
  return mirrored;
}
