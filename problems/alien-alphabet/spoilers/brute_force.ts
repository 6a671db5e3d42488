/** Tries every order of the letters. Factorial. */
export function alienOrder(words: string[]): string {
  const letters = [...new Set(words.join(""))];
  if (letters.length > 5) throw new RangeError("Too many letters for brute force");
  function sorts(alphabet: string): boolean {
    const keys = words.map((word) =>
      word.replace(/./g, (letter) => String(alphabet.indexOf(letter)))
    );
    return keys.every((key, i) => i === 0 || keys[i - 1] <= key);
  }
  function completed(start: string): string {
    if (start.length === letters.length) return sorts(start) ? start : "";
    for (const letter of letters) {
      const alphabet = !start.includes(letter) && completed(start + letter);
      if (alphabet) return alphabet;
    }
    return "";
  }
  return completed("");
}
