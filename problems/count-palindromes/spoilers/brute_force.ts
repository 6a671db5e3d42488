/** Reverses every stretch. O(n³). */
export function countSubstrings(s: string): number {
  if (s.length > 60) throw new RangeError("Too long for brute force");
  const found: string[] = [];
  for (let start = 0; start < s.length; start++) {
    for (let end = start + 1; end <= s.length; end++) {
      const piece = s.slice(start, end);
      if (piece === [...piece].reverse().join("")) found.push(piece);
    }
  }
  return found.length;
}
