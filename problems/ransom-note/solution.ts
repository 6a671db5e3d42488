/** Counts the magazine's letters, then spends one for each letter of the note. O(m + n) time. */
export function canConstruct(ransomNote: string, magazine: string): boolean {
  const counts = new Map<string, number>();
  for (const letter of magazine) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  for (const letter of ransomNote) {
    const left = counts.get(letter) ?? 0;
    if (left === 0) return false;
    counts.set(letter, left - 1);
  }
  return true;
}
