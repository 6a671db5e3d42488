/** The longest palindrome whose centre is from `left` to `right`: one character, or two. */
function expand(s: string, left: number, right: number): string {
  while (left >= 0 && s[left] === s[right]) {
    left--;
    right++;
  }
  return s.slice(left + 1, right);
}

/** Expand around each centre, on a character or between two, while both ends match. O(n²) time. */
export function longestPalindrome(s: string): string {
  let longest = "";
  for (let centre = 0; centre < s.length; centre++) {
    for (const found of [expand(s, centre, centre), expand(s, centre, centre + 1)]) {
      if (found.length > longest.length) longest = found;
    }
  }
  return longest;
}
