function flatValue(text: string): number {
  const terms = text.replaceAll("--", "+").match(/-?\d+/g)!;
  return terms.reduce((sum, term) => sum + Number(term), 0);
}

/** Replaces an innermost bracket with its value, again and again. O(n²) time. */
export function calculate(s: string): number {
  if (s.length > 5000) throw new RangeError("Too large for the brute force");
  let text = s.replaceAll(" ", "");
  while (text.includes("(")) {
    text = text.replace(/\(([^()]*)\)/, (_, inner) => String(flatValue(inner)));
  }
  return flatValue(text);
}
