/** A submission is `problems/<id>/submissions/<handle>.<ending>`: one for each person and language. */
import { extname } from "@std/path";
import { isHandle } from "../catalogue/handle.ts";
import { ID_PATTERN } from "../catalogue/problems.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";

export interface Submission {
  id: string;
  handle: string;
  language: LanguageInfo;
}

/** As git names it. */
export function pathOf({ id, handle, language }: Submission): string {
  return `problems/${id}/submissions/${handle}${language.endings[0]}`;
}

/** Undefined for a path that no submission can have. */
export function submissionAt(path: string): Submission | undefined {
  const [, id, handle] = path.match(/^problems\/([^/]+)\/submissions\/([^/]+)\.\w+$/) ?? [];
  const language = LANGUAGES.find(({ endings }) => endings[0] === extname(path));
  const isValid = id && language && ID_PATTERN.test(id) && isHandle(handle);
  return isValid ? { id, handle, language } : undefined;
}
