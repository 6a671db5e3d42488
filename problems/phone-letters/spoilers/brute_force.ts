const ALPHABET = "abcdefghijklmnopqrstuvwxyz", KEY_OF = "22233344455566677778889999";

/** Adds every letter to every string so far, and keeps those that are on the right key. */
export function letterCombinations(digits: string): string[] {
  let words = [""];
  for (const digit of digits) {
    const letters = [...ALPHABET].filter((_, i) => KEY_OF[i] === digit);
    words = words.flatMap((word) => letters.map((letter) => word + letter));
  }
  return words;
}
