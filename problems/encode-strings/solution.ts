/** Writes each message as its length, a colon, and itself. O(total length) time. */
export function encode(strs: string[]): string {
  return strs.map((message) => `${message.length}:${message}`).join("");
}

/**
 * `at` is always at the start of a length, so the next colon is the one that ends it. The message
 * is then taken by count and never searched, so it may hold anything. O(total length) time.
 */
export function decode(s: string): string[] {
  const messages: string[] = [];
  let at = 0;
  while (at < s.length) {
    const colon = s.indexOf(":", at), length = Number(s.slice(at, colon));
    at = colon + 1 + length;
    messages.push(s.slice(colon + 1, at));
  }
  return messages;
}
