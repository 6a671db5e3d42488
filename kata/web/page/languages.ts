/** How each language is parsed and indented, by its id. */
import { cpp, java, javascript, python, type syntax } from "./packages.ts";

interface Mode {
  support: syntax.LanguageSupport;
  indent: number;
}

export const MODES: Record<string, Mode> = {
  typescript: { support: javascript({ typescript: true }), indent: 2 },
  python: { support: python(), indent: 4 },
  cpp: { support: cpp(), indent: 4 },
  java: { support: java(), indent: 4 },
};
