const COUNTS = /[a-z0-9]/i;

/**
 * Two indices close in from the ends, and step over what does not count. Everything outside them
 * has been matched. O(n) time, O(1) space.
 */
export function isPalindrome(s: string): boolean {
  let left = 0, right = s.length - 1;
  while (left < right) {
    if (!COUNTS.test(s[left])) left++;
    else if (!COUNTS.test(s[right])) right--;
    else if (s[left++].toLowerCase() !== s[right--].toLowerCase()) return false;
  }
  return true;
}
