/** How many palindromes have their middle from `left` to `right`: one letter, or two. */
function around(s: string, left: number, right: number): number {
  let steps = 0;
  while (steps <= left && s[left - steps] === s[right + steps]) steps++;
  return steps;
}

/** Each palindrome has one middle, and each step outwards from it finds one more. O(n²) time. */
export function countSubstrings(s: string): number {
  let count = 0;
  for (let middle = 0; middle < s.length; middle++) {
    count += around(s, middle, middle) + around(s, middle, middle + 1);
  }
  return count;
}
