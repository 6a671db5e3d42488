/** How many palindromes have their centre from `left` to `right`: one letter, or two. */
function expand(s: string, left: number, right: number): number {
  let steps = 0;
  while (steps <= left && s[left - steps] === s[right + steps]) steps++;
  return steps;
}

/**
 * Each palindrome has one centre, and each step outwards from a centre finds one more. O(n²) time,
 * O(1) space.
 */
export function countSubstrings(s: string): number {
  let count = 0;
  for (let centre = 0; centre < s.length; centre++) {
    count += expand(s, centre, centre) + expand(s, centre, centre + 1);
  }
  return count;
}
