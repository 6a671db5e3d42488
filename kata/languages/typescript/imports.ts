/** What a module imports. Nothing is run, and nothing is downloaded. */
import { fromFileUrl, toFileUrl } from "@std/path";
import { outlineOf } from "@shared/authoring/loading/outline.ts";
import { fileMeant } from "@shared/authoring/loading/sources.ts";
import { decode } from "@shared/authoring/text/text.ts";

export interface Import {
  /** As written. */
  specifier: string;
  /** The file that it means, when it means one of the project's own or the user's. */
  path?: string;
  typeOnly: boolean;
}

/** A file that does not parse has none. */
export function importsOf(file: string): Import[] {
  const { specifiers, parsed } = outlineOf(decode(Deno.readFileSync(file)));
  return specifiers.map((specifier) => {
    const url = fileMeant(specifier, toFileUrl(file).href);
    return {
      specifier,
      path: url && fromFileUrl(url),
      typeOnly: !parsed!.code.includes(specifier),
    };
  });
}

/** Whether a solution may have this import, which then works from any folder. */
export function isSharedImport({ specifier }: Import): boolean {
  return /^@shared\/\w+\.ts$/.test(specifier);
}
