/** Cutting a text at its own signs, and not at those within its brackets. */

/** What stands within brackets is blanked out, so `a[i + 1] + f(b, c)` has one "+" and no comma. */
function outermost(text: string, brackets: string): string {
  let depth = 0;
  return text.replace(/[^]/g, (sign) => {
    const at = brackets.indexOf(sign);
    if (at % 2 === 1) depth--;
    const shown = depth === 0 ? sign : "_";
    if (at % 2 === 0) depth++;
    return shown;
  });
}

/** The groups of the first pattern that matches. It sees "_" for each character within brackets. */
export function groupsIn(text: string, ...patterns: RegExp[]): string[] {
  const shown = outermost(text, "()[]"), pattern = patterns.find((one) => one.test(shown));
  const spans = pattern ? new RegExp(pattern, `${pattern.flags}d`).exec(shown)!.indices! : [];
  return spans.slice(1).map((span) => text.slice(...span!).trim());
}

/** The items of "a, b and c". `brackets` has each opening one, and then its partner. */
export function itemsIn(list: string, brackets: string = "()[]"): string[] {
  const items = outermost(list, brackets).matchAll(/(?<=^|,(?! and )| and )(.*?)(?=,| and |$)/g);
  return [...items].map(({ 0: item, index }) => list.slice(index, index + item.length).trim());
}
