/** The pattern lessons in `docs/patterns/`, and the editorials that link each kata to one. */
import { join } from "@std/path";
import { filesIn, textOf } from "../system/files.ts";
import { projectPath } from "../system/paths.ts";
import { stemOf } from "./case_files.ts";
import { folderOf } from "./problems.ts";

export function editorialOf(id: string): string | undefined {
  return textOf(join(folderOf(id), "spoilers", "editorial.md"));
}

export function patternOf(id: string): string | undefined {
  return editorialOf(id)?.match(/^Pattern: .*?\/patterns\/([a-z\d-]+)\.md\)/m)?.[1];
}

/** Each lesson's Markdown, by the name of its pattern. */
export function readLessons(): Map<string, string> {
  const files = filesIn(projectPath("docs", "patterns"), ".md");
  return new Map(
    files.filter((file) => stemOf(file) !== "README").map((file) => [stemOf(file), textOf(file)!]),
  );
}
