/** Finds the files of the learner's own that a solution needs, since it may read no others. */
import { isFile } from "../system/files.ts";
import { isInside, problemPath } from "../system/paths.ts";

const SOURCE_FILE = /\.(py|h|hh|hpp|hxx|c|cc|cpp|cxx|inc|inl|ipp|tpp)$/i;

function isHelper(path: string): boolean {
  const real = isFile(path) ? Deno.realPathSync(path) : "";
  return SOURCE_FILE.test(real) && !isInside(problemPath(""), real);
}

/**
 * A file, and all that it needs in turn. `namedIn` gives the paths that one file may be asking for.
 * A model solution or a submission stands alone, and is no other file's helper.
 */
export function withHelpers(file: string, namedIn: (file: string) => string[]): string[] {
  if (isInside(problemPath(""), file)) return [file];
  const files = new Map([[Deno.realPathSync(file), file]]);
  for (const one of files.values()) {
    for (const path of namedIn(one).filter(isHelper)) {
      if (!files.has(Deno.realPathSync(path))) files.set(Deno.realPathSync(path), path);
    }
  }
  return [...files.values()];
}
