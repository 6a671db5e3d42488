const CLOSING: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

/**
 * The bracket that opened last must close first. A stack holds the closing bracket that each open
 * one needs, with the innermost on top. O(n) time and space.
 */
export function isValid(s: string): boolean {
  const stack: string[] = [];
  for (const char of s) {
    if (char in CLOSING) stack.push(CLOSING[char]);
    else if (stack.pop() !== char) return false;
  }
  return stack.length === 0;
}
