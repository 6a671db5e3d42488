/** Backtracking that adds only brackets after which the string can still match. O(4ⁿ / √n) time. */
export function generateParenthesis(n: number): string[] {
  const result: string[] = [];

  function extend(path: string, opened: number, closed: number): void {
    if (closed === n) result.push(path);
    if (opened < n) extend(path + "(", opened + 1, closed);
    if (closed < opened) extend(path + ")", opened, closed + 1);
  }

  extend("", 0, 0);
  return result;
}
