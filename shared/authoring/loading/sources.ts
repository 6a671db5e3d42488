/** A solution as text: its own file and its helpers. */
import { SHARED, type Sources } from "./locations.ts";
import { outlineOf } from "./outline.ts";

export * from "./locations.ts";

/** What a text imports or requires, as written. */
export const specifiersIn = (text: string): string[] => outlineOf(text).specifiers;

/** The URL of the file that an import names by its path. */
export function fileMeant(specifier: string, importer: string): string | undefined {
  const path = specifier.replace(/^@shared\//, () => SHARED);
  if (!/^(\.{0,2}\/|file:)/.test(path) || /%(2f|5c)/i.test(path)) return undefined;
  return URL.parse(path, importer)?.href.replace(/[?#].*/, "");
}

/** Without the Markdown fence that a paste may bring along. Each line keeps its number. */
const unfenced = (text: string): string => text.replace(/^[ \t]*```+[\w+ \t]*$/gm, "");

/**
 * Follows imports from the root, and yields each file's URL once. The caller puts the text of a file
 * that it may read into `texts`. That text loses any Markdown fence, and its imports are followed too.
 */
export function* followImports({ root, texts }: Sources): Iterable<string> {
  const urls = new Set([root]);
  for (const url of urls) {
    yield url;
    if (!(url in texts) || url.endsWith(".json")) continue;
    texts[url] = unfenced(texts[url]);
    for (const specifier of specifiersIn(texts[url])) urls.add(fileMeant(specifier, url) ?? url);
  }
}
