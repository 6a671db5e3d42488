/** From every start, crosses off the letters of `t` until none is left. O(|s|² × |t|). */
export function minWindow(s: string, t: string): string {
  if (s.length > 300 || t.length > 300) throw new RangeError("Too long for brute force");
  const pieces: string[] = [];
  for (let start = 0; start < s.length; start++) {
    let left = t, end = start;
    while (left !== "" && end < s.length) left = left.replace(s[end++], "");
    if (left === "") pieces.push(s.slice(start, end));
  }
  return pieces.sort((a, b) => a.length - b.length)[0] ?? "";
}
