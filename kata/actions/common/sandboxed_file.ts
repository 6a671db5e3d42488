/** The verbs that take a solution elsewhere take only the language that the sandbox can run. */
import { DEFAULT_LANGUAGE, requireLanguageOf } from "../../languages/languages.ts";
import { attemptLanguages } from "../../practice/places.ts";
import { UsageError } from "../../system/errors.ts";
import { KATA } from "../../system/paths.ts";
import { solutionFile, sourceFile } from "./subject.ts";

const REASONS = {
  export: "needs no export: paste its file as it is",
  submit: "runs with your own rights, and a pull request's code may run only in the sandbox",
  "new --from": "cannot be a kata's reference",
};

/** The file that the user named, or else their attempt in that language. */
export async function sandboxedFile(
  id: string,
  typed: string | undefined,
  verb: keyof typeof REASONS,
): Promise<string> {
  const found = typed === undefined ? attemptLanguages(id) : [requireLanguageOf(sourceFile(typed))];
  if (found.length === 0 || found.includes(DEFAULT_LANGUAGE)) {
    return await solutionFile(id, typed, DEFAULT_LANGUAGE);
  }
  const start = `\nStart an attempt with: ${KATA} start ${id} --lang ${DEFAULT_LANGUAGE.id}`;
  throw new UsageError(
    `${verb} takes only TypeScript and JavaScript. A ${found[0].name} solution ${REASONS[verb]}.` +
      (verb !== "export" ? start : ""),
  );
}
