/** Text that comes from outside: decoding it, and showing it without letting it act. */

/** Decodes UTF-8 or UTF-16, with or without a byte-order mark. Bad bytes become U+FFFD. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const little = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const big = (first === 0xfe && second === 0xff) || (first === 0 && second > 0);
  return new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8").decode(bytes);
}

/** Spells out control and invisible characters, other than tabs and line feeds. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(
    /(?![\t\n])[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/gu,
    (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`,
  );
}

/** Printable text on one line, cut to at most `width` characters. */
export function oneLine(text: string, width: number): string {
  const line = printable(text.slice(0, width + 1)).replace(/[\t\n]/g, " ");
  return line.length > width ? `${line.slice(0, width - 1).toWellFormed()}…` : line;
}

/** Printable lines, cut to a box, with a last line that counts those left out. */
export function excerpt(text: string, width: number, height: number): string[] {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const shown = lines.length > height ? Math.max(1, height - 1) : lines.length;
  const kept = lines.slice(0, shown).map((line) => oneLine(line, width));
  return shown < lines.length ? [...kept, `… ${count(lines.length - shown, "more line")}`] : kept;
}

/** A number with thousands separated. `toLocaleString` would load locale data first. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 stone", "2,000 stones". */
export function count(amount: number, noun: string): string {
  return `${grouped(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}
