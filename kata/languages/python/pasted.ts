/** Undoes what copying from a web page or a chat does to Python code. Each line keeps its number. */
export function tidied(source: string): string {
  const text = source.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ").replaceAll("\u200b", "")
    .replace(/^[ \t]*```\w*[ \t]*$/gm, "");
  const margin = text.match(/^([ \t]*)[^\s#]/m)?.[1];
  return margin ? text.replace(new RegExp(`^${margin}`, "gm"), "") : text;
}
