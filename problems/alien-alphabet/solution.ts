/**
 * Two neighbouring words give at most one clue, at their first difference. The alphabet then grows
 * by any letter whose earlier letters are all placed. Those in a cycle never get their turn.
 * O(letters in the list), as there are only 26 to place.
 */
export function alienOrder(words: string[]): string {
  const earlier = new Map<string, Set<string>>();
  for (const letter of new Set(words.join(""))) earlier.set(letter, new Set());

  for (let i = 1; i < words.length; i++) {
    const first = words[i - 1], second = words[i];
    if (second.startsWith(first)) continue;
    if (first.startsWith(second)) return "";
    let at = 0;
    while (first[at] === second[at]) at++;
    earlier.get(second[at])!.add(first[at]);
  }

  const placed = new Set<string>();
  while (placed.size < earlier.size) {
    const ready = [...earlier].find(([letter, before]) =>
      !placed.has(letter) && [...before].every((one) => placed.has(one))
    );
    if (!ready) return "";
    placed.add(ready[0]);
  }
  return [...placed].join("");
}
