/** Keeps the fewest and the most brackets that can be open. O(n) time. */
export function checkValidString(s: string): boolean {
  let fewest = 0, most = 0;
  for (const char of s) {
    fewest += char === "(" ? 1 : -1;
    most += char === ")" ? -1 : 1;
    if (most < 0) return false;
    fewest = Math.max(fewest, 0);
  }
  return fewest === 0;
}
