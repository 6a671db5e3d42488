/** A problem's `generate.*`: either a module that exports `generator`, or a program that prints an input. */
import { join } from "@std/path";
import type { Generator, Problem } from "@shared/authoring/contract.ts";
import { Random } from "@shared/authoring/random.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { UsageError } from "../system/errors.ts";
import { isFile, textOf } from "../system/files.ts";
import { shown } from "../system/paths.ts";

const MEMBERS = ["tiny", "families", "extremes", "hard", "scale", "shrink"] as const;

export function isGeneratorModule(file: string): boolean {
  return file.endsWith(".ts") && /^\s*export\b(.*\bgenerator\b|\s*[*{])/m.test(textOf(file) ?? "");
}

/** The generators in a folder that are programs, in any language. */
export function generatorPrograms(folder: string): string[] {
  return LANGUAGES.flatMap(({ endings }) => endings.map((end) => join(folder, `generate${end}`)))
    .filter((file) => isFile(file) && !isGeneratorModule(file));
}

/** Tries a learner's module on one small input of each family. Throws `UsageError` if it is malformed. */
export function checkedGenerator(problem: Problem, generator: Generator, file: string): Generator {
  const missing = MEMBERS.filter((name) => !(generator?.[name] instanceof Object));
  const refusal = (why: string): UsageError =>
    new UsageError(
      `${shown(file)} exports a generator, but ${why}. ` +
        "It may instead be a program that takes a seed and prints one input.",
    );
  if (missing.length > 0) throw refusal(`it lacks ${missing.join(", ")}`);
  for (const [name, family] of Object.entries(generator.families)) {
    try {
      const args = family(new Random(name), 0);
      if (!Array.isArray(args)) throw new Error("it must return the list of arguments");
      problem.parse(problem.format(args));
    } catch (error) {
      throw refusal(`its family ${oneLine(name, 40)} fails: ${oneLine(String(error), 200)}`);
    }
  }
  return generator;
}
