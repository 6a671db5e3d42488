/** The longest palindrome whose middle is from `left` to `right`: one bead, or two. */
function grown(s: string, left: number, right: number): string {
  while (left >= 0 && s[left] === s[right]) {
    left--;
    right++;
  }
  return s.slice(left + 1, right);
}

/** Every palindrome grows from its middle, so this tries each middle. O(n²) time. */
export function longestPalindrome(s: string): string {
  let longest = "";
  for (let middle = 0; middle < s.length; middle++) {
    for (const piece of [grown(s, middle, middle), grown(s, middle, middle + 1)]) {
      if (piece.length > longest.length) longest = piece;
    }
  }
  return longest;
}
