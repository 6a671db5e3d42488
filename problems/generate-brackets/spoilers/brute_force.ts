/** Puts one more pair at every place in every shorter string, and drops the repeats. */
export function generateParenthesis(n: number): string[] {
  if (n === 0) return [""];
  const found = new Set<string>();
  for (const text of generateParenthesis(n - 1)) {
    for (let i = 0; i <= text.length; i++) found.add(text.slice(0, i) + "()" + text.slice(i));
  }
  return [...found];
}
