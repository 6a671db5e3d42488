/** The smallest one change from a text to another. What lies around it is left as it is. */
export function difference(
  old: string,
  text: string,
): { from: number; to: number; insert: string } {
  let from = 0, end = 0;
  const shorter = Math.min(old.length, text.length);
  while (from < shorter && old[from] === text[from]) from++;
  while (from + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from, to: old.length - end, insert: text.slice(from, text.length - end) };
}
