/** Reads a source file however it was saved or pasted. */
import { decode } from "@shared/authoring/text/text.ts";
import { replaceInCode } from "./declarations.ts";

/** A web page puts these where code has spaces, or nothing. No compiler takes them. */
const ODD_SPACES = /[\u00a0\u2000-\u200d\u202f\u2060\u3000\ufeff]/g;

const FENCE = /^[ \t]*```[\w+]*[ \t]*$/gm;

export function sourceOf(file: string): string {
  const text = decode(Deno.readFileSync(file)).replace(/\r\n?/g, "\n");
  return replaceInCode(replaceInCode(text, ODD_SPACES, () => " "), FENCE, () => "");
}
