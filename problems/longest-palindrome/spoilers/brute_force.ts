/** Builds the palindrome from the outside in, searching for each letter's partner. O(n²) time. */
export function longestPalindrome(s: string): number {
  const letters = [...s];
  let half = "", centre = "";
  while (letters.length > 0) {
    const letter = letters.pop()!, partner = letters.indexOf(letter);
    if (partner < 0) centre = letter;
    else half += letters.splice(partner, 1)[0];
  }
  return 2 * half.length + centre.length;
}
