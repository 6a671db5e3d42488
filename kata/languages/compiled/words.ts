/**
 * How a request is written for C++ and Java, which have no JSON. It is a line of words, each with a
 * space after it: whether to capture, the number of warm-ups, and the list of inputs. The request
 * that loads the solution is an empty batch.
 *
 * | Value        | Words                                                              |
 * | ------------ | ------------------------------------------------------------------ |
 * | `[7, null]`  | `[2 7 null`: a list's length, and then its items                   |
 * | `{ a: 0.5 }` | `{1 0.5`: the same for the members of a table, without their names |
 * | `"a b"`      | `"a%0020b`: with four hexadecimal digits for each odd code unit    |
 */

function escaped(text: string, isUtf8: boolean): string {
  return text.replace(/[^!-$&-~]+/g, (odd) => {
    const units = isUtf8
      ? new TextEncoder().encode(odd)
      : odd.split("").map((c) => c.charCodeAt(0));
    return Array.from(units, (unit) => `%${unit.toString(16).padStart(4, "0")}`).join("");
  });
}

/** Text is counted in UTF-16 units, unless `isUtf8` asks for bytes. */
export function wordsOf(value: unknown, isUtf8: boolean): string {
  if (typeof value === "string") return `"${escaped(value, isUtf8)} `;
  if (typeof value !== "object" || value === null) return `${value} `;
  const [opening, items] = Array.isArray(value) ? ["[", value] : ["{", Object.values(value)];
  const isFlat = items.length > 0 && items.every((item) => typeof item === "number");
  const words = isFlat
    ? `${items.join(" ")} `
    : items.map((item) => wordsOf(item, isUtf8)).join("");
  return `${opening}${items.length} ${words}`;
}
