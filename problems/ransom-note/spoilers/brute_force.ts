/** Searches the magazine for each letter of the note, and crosses it out. O(m·n) time. */
export function canConstruct(ransomNote: string, magazine: string): boolean {
  if (ransomNote.length > 5000) throw new RangeError("Too large for the brute force");
  const letters = [...magazine];
  for (const letter of ransomNote) {
    const at = letters.indexOf(letter);
    if (at < 0) return false;
    letters[at] = "";
  }
  return true;
}
