/** Backtracking: cuts off each prefix that is a palindrome. O(n × 2^n) time. */
export function partition(s: string): string[][] {
  const result: string[][] = [], path: string[] = [];

  function isPalindrome(left: number, right: number): boolean {
    return left >= right || (s[left] === s[right] && isPalindrome(left + 1, right - 1));
  }

  function extend(start: number): void {
    if (start === s.length) result.push([...path]);
    for (let end = start; end < s.length; end++) {
      if (!isPalindrome(start, end)) continue;
      path.push(s.slice(start, end + 1));
      extend(end + 1);
      path.pop();
    }
  }

  extend(0);
  return result;
}
