/** Compares each word with the first word of every group so far. O(n²) comparisons. */
export function groupAnagrams(strs: string[]): string[][] {
  if (strs.length > 200) throw new RangeError("Too many for brute force");
  const sorted = (word: string): string => [...word].sort().join("");
  const groups: string[][] = [];
  for (const word of strs) {
    const group = groups.find(([first]) => sorted(first) === sorted(word));
    if (group) group.push(word);
    else groups.push([word]);
  }
  return groups;
}
