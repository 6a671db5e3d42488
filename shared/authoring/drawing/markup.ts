/** HTML and SVG in which text stays text. */

export class Html {
  constructor(readonly text: string) {}
}

/** Anything that is not `Html` is escaped. `false` and `undefined` leave nothing. */
export type Content = Html | string | number | false | undefined | Content[];

function markup(content: Content): string {
  if (content instanceof Html) return content.text;
  if (Array.isArray(content)) return content.map(markup).join("");
  if (content === false || content === undefined) return "";
  return String(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[\ufffe\uffff]/g, "\ufffd");
}

/** An element. `selector` is its name and its classes, as in `g.tile.changed`. */
export function tag(
  selector: string,
  content: Content = [],
  attributes: Record<string, string | number> = {},
): Html {
  const [name, ...classes] = selector.split(".");
  const all = classes.length > 0 ? { class: classes.join(" "), ...attributes } : attributes;
  const written = Object.entries(all).map(([key, value]) => ` ${key}="${markup(value)}"`);
  return new Html(`<${name}${written.join("")}>${markup(content)}</${name}>`);
}

/** The classes whose conditions hold, to add to a selector. */
export function classes(conditions: Record<string, unknown>): string {
  return Object.keys(conditions).filter((name) => conditions[name]).map((name) => `.${name}`)
    .join("");
}
