/** An attempt and the helpers that it uses, as one file to publish. */
import { basename, dirname, join, resolve } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { sourceOf as compiledSource } from "../languages/compiled/source.ts";
import type { Module } from "../languages/language.ts";
import { loadLanguage, requireLanguageOf } from "../languages/languages.ts";
import {
  filesOf as pythonFiles,
  moduleFolders,
  sourceOf as pythonSource,
} from "../languages/python/sources.ts";
import { attemptFiles, libraryFiles } from "../practice/own_files.ts";
import { scratchFolder } from "../system/exit.ts";
import { isInside, projectPath, shown } from "../system/paths.ts";

interface HelperSyntax {
  /** A statement that the helper's text can stand in for. Its group is the helper's name. */
  statement: RegExp;
  places(name: string, importer: string, attempt: string): string[];
  comment: string;
}

const HELPERS: Record<string, HelperSyntax> = {
  python: {
    statement:
      /^from (\w[\w.]*) import (?:\((?![^)]* as )[^)]*\)|(?![^#\n]* as )[^(#;\\\n]+(?:#.*)?$)/gm,
    places: (name, _, attempt) =>
      moduleFolders(attempt).map((top) => `${join(top, ...name.split("."))}.py`),
    comment: "#",
  },
  cpp: {
    statement: /^#\s*include\s*"(.+?)".*/gm,
    places: (name, importer) => [resolve(dirname(importer), name)],
    comment: "//",
  },
};

/** Python takes these only at the top of a file. */
const FUTURE_IMPORT = /^from __future__ import [\w ,]+(?:#.*)?\n/gm;

const isCatalogues = (file: string): boolean =>
  isInside(projectPath("problems"), Deno.realPathSync(file));

/** Each of the learner's own helpers stands where it is first asked for. */
function withHelpers(id: string, attempt: string): string {
  const language = requireLanguageOf(attempt).id, syntax = HELPERS[language];
  const sourceOf = language === "python" ? pythonSource : compiledSource;
  const own = [...attemptFiles(id), ...libraryFiles()], included = new Set([attempt]);
  function textOf(file: string): string {
    const text = sourceOf(file).replace(/^#pragma once\n/m, "");
    if (!syntax) return text;
    return text.replace(syntax.statement, (statement, name) => {
      const helper = syntax.places(name, file, attempt).find((place) => own.includes(place));
      if (!helper || isCatalogues(helper)) return statement;
      if (included.has(helper)) return "";
      included.add(helper);
      return `${syntax.comment} ${basename(helper)}\n${textOf(helper).trim()}`;
    });
  }
  const text = `${textOf(attempt).trim()}\n`;
  if (included.size === 1) return text;
  return [...new Set(text.match(FUTURE_IMPORT)), text.replace(FUTURE_IMPORT, "")].join("");
}

/** Python finds `practice/lib/` from anywhere, so judging the one file would not show that it needs it. */
function libraryModuleIn(text: string, attempt: string): string | undefined {
  using scratch = scratchFolder();
  const copy = join(scratch.path, basename(attempt));
  Deno.writeTextFileSync(copy, text);
  return pythonFiles(copy)[1];
}

export async function asOneFile(
  problem: Problem,
  attempt: string,
): Promise<Module | { complaint: string }> {
  const { sharing } = await loadLanguage(requireLanguageOf(attempt));
  if (sharing) return await (await sharing()).moduleOf(problem, attempt);
  if (isCatalogues(attempt)) {
    return { complaint: `${shown(attempt)} is a link into problems/, which is not your work.` };
  }
  const text = withHelpers(problem.id, attempt);
  const module = attempt.endsWith(".py") && libraryModuleIn(text, attempt);
  if (!module) return { text, isAsWritten: false, waived: [] };
  const form = `from ${basename(module, ".py")} import a, b`;
  return { complaint: `To copy ${shown(module)} into one file, import from it as: ${form}` };
}
