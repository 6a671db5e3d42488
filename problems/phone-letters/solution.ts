const KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

/** Backtracking: tries each letter of the next digit. O(n × 4^n) time. */
export function letterCombinations(digits: string): string[] {
  const result: string[] = [];

  function extend(path: string): void {
    if (path.length === digits.length) {
      result.push(path);
      return;
    }
    for (const letter of KEYS[Number(digits[path.length])]) extend(path + letter);
  }

  extend("");
  return result;
}
