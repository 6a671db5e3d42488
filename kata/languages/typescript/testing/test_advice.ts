/** What to do about a test file that does not load. */
import { definitionsIn } from "@shared/authoring/loading/entry_names.ts";
import { outlineOf } from "@shared/authoring/loading/outline.ts";
import { hasOfflineFolder, hasRealCopy } from "../../../offline/packages.ts";
import { textOf } from "../../../system/files.ts";
import type { TestFailure } from "../../language.ts";
import { practicePath } from "../../../system/paths.ts";

/** A test of the learner's own needs a named export, where the judge takes any form. */
function exportAdvice(name: string, source: string): string {
  if (name === "default") return 'Add the words "export default" before your function';
  const outline = outlineOf(source);
  if (!outline.declared.has(name)) return `Define ${name}, with the word "export" before it,`;
  const defined = definitionsIn(outline.parsed!.tree).find((one) => one.name === name);
  return defined?.statement.type === "ExportDefaultDeclaration"
    ? `Take the word "default" from the definition of ${name}`
    : `Add the word "export" before the definition of ${name}`;
}

/** In place of Deno's own advice, where that would mislead. */
export function withAdvice(id: string, failure: TestFailure): TestFailure {
  const { message } = failure;
  const [, name] = message.match(/solution\.ts' does not provide an export named '(.+)'/) ?? [];
  if (name !== undefined) {
    const advice = exportAdvice(name, textOf(practicePath(id, "solution.ts")) ?? "");
    return { ...failure, message: `${advice} in solution.ts, for this test.` };
  }
  const [, missing] = message.match(/^Import (".+") not a dependency/) ?? [];
  if (missing) {
    return { ...failure, message: `Cannot import ${missing}: the project has no such package.` };
  }
  const [, path, from] = message.match(/^Unknown export '\.(.+)' for '(@std\/.+)'/) ?? [];
  if (from === undefined || !hasOfflineFolder() || hasRealCopy()) return failure;
  const lack = `JSR was out of reach, and the stand-ins for it have no ${from}${path}.`;
  return {
    ...failure,
    message: `${lack}\nDeno.test works, and so do describe and it from node:test.`,
  };
}
