/** Reverses every piece, longest first. O(n³). */
export function longestPalindrome(s: string): string {
  if (s.length > 60) throw new RangeError("Too long for brute force");
  for (let length = s.length;; length--) {
    for (let start = 0; start + length <= s.length; start++) {
      const piece = s.slice(start, start + length);
      if (piece === [...piece].reverse().join("")) return piece;
    }
  }
}
