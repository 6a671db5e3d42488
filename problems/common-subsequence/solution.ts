/**
 * `row[j]` is the answer for `text1` so far and the first j letters of `text2`. Equal last letters
 * are paired, and otherwise one of the two is dropped. O(m n) time, O(n) space.
 */
export function longestCommonSubsequence(text1: string, text2: string): number {
  let above = new Array<number>(text2.length + 1).fill(0);
  for (const letter of text1) {
    const row = [0];
    for (let j = 1; j <= text2.length; j++) {
      row[j] = letter === text2[j - 1] ? above[j - 1] + 1 : Math.max(above[j], row[j - 1]);
    }
    above = row;
  }
  return above[text2.length];
}
