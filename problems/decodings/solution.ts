/**
 * The last letter of a reading took one digit or two. `ways[end]` counts the readings of the first
 * `end` digits, and the empty note has one. O(n) time and space.
 */
export function numDecodings(s: string): number {
  const ways = [1];
  for (let end = 1; end <= s.length; end++) {
    ways[end] = s[end - 1] === "0" ? 0 : ways[end - 1];
    const pair = Number(s.substring(end - 2, end));
    if (pair >= 10 && pair <= 26) ways[end] += ways[end - 2];
  }
  return ways[s.length];
}
