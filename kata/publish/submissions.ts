/** A submission is `problems/<id>/submissions/<handle>.<ending>`: one for each person and language. */
import { extname } from "@std/path";
import { isHandle } from "../catalogue/handle.ts";
import { ID_PATTERN, referenceFile } from "../catalogue/problems.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { LANGUAGES, requireLanguageOf } from "../languages/languages.ts";
import { isFile } from "../system/files.ts";
import { problemPath } from "../system/paths.ts";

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

/** The kata's own solution in the language of a file, to compare its time with. */
export function modelBeside(id: string, file: string): string | undefined {
  const language = requireLanguageOf(file);
  return [referenceFile(id), problemPath(id, language.solutionFile)]
    .find((model) => isFile(model) && requireLanguageOf(model) === language);
}
