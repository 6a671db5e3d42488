/** Tries all three meanings of every star. O(3^n) time. */
export function checkValidString(s: string): boolean {
  if (s.split("*").length > 13) throw new RangeError("Too large for the brute force");

  function matches(i: number, open: number): boolean {
    if (open < 0) return false;
    if (i === s.length) return open === 0;
    if (s[i] !== "*") return matches(i + 1, open + (s[i] === "(" ? 1 : -1));
    return matches(i + 1, open + 1) || matches(i + 1, open) || matches(i + 1, open - 1);
  }

  return matches(0, 0);
}
