import { oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import { RESERVED_ON_WINDOWS } from "../system/paths.ts";

/**
 * Wider than GitHub's rule for a new account: old names have hyphens at the end or in a row, and
 * managed ones have an underscore.
 */
export function isHandle(text: string): boolean {
  return /^[a-z\d][\w-]{0,38}$/i.test(text) && !RESERVED_ON_WINDOWS.test(text);
}

export function checkedHandle(text: string): string {
  if (isHandle(text)) return text;
  const why = RESERVED_ON_WINDOWS.test(text)
    ? "Windows cannot store a file of that name"
    : "a GitHub name has up to 39 letters, digits, hyphens and underscores, and starts with a letter or a digit";
  throw new UsageError(`"${oneLine(text, 60)}" cannot be a handle: ${why}.`);
}
