const ALPHANUMERIC = /[a-z0-9]/i;

/**
 * Two pointers move in from the ends, and skip what is no letter or digit. Everything outside them
 * has been matched. O(n) time, O(1) space.
 */
export function isPalindrome(s: string): boolean {
  let left = 0, right = s.length - 1;
  while (left < right) {
    if (!ALPHANUMERIC.test(s[left])) left++;
    else if (!ALPHANUMERIC.test(s[right])) right--;
    else if (s[left++].toLowerCase() !== s[right--].toLowerCase()) return false;
  }
  return true;
}
