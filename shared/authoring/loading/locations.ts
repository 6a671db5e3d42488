/** Where a solution's files may lie, and where in them an error arose. It loads no parser. */

/** It survives `JSON.stringify`. Every key is a file URL. */
export interface Sources {
  root: string;
  texts: Record<string, string>;
  /** Files that the solution may import, but which are not there. */
  missing: string[];
  /** Another URL by which errors may know the root. */
  alias?: string;
}

export const SHARED = new URL("../../", import.meta.url).href;

export const IMPORT_RULE =
  "A solution can import only from @shared/, its own folder and practice/lib/: " +
  "code or JSON, and never a reference, an answer or an earlier attempt.";

/** From `practice/`, the paths that hold answers or give them. */
export const ANSWERS =
  /^(?!lib[\\/])[^\\/]+[\\/](cases|counterexamples|history|problem\.ts|brute_force\.ts)([\\/]|$)/i;

/** The path to a file from the folder of the solution. */
export function pathFrom(root: string, url: string): string {
  const from = root.split("/").slice(0, -1), to = url.split("/");
  while (from.length > 0 && from[0] === to[0]) [from, to].forEach((parts) => parts.shift());
  return "../".repeat(from.length) + decodeURIComponent(to.join("/"));
}

export interface Place {
  /** The line of the solution's own file. */
  line?: number;
  /** The file and line, when the error came from a helper. */
  helper?: string;
}

/** Where in a solution an error was thrown. */
export function placeOf(thrown: unknown, { root, texts, alias = root }: Sources): Place {
  const trace = (thrown instanceof Error ? `${thrown.message}\n${thrown.stack}` : "")
    .replaceAll(alias, () => root).replaceAll(", <anonymous>:", ":"); // A script's frames have that.
  const mentions = Object.keys(texts).filter((url) => url === root || !url.startsWith(SHARED))
    .flatMap((url) =>
      [url, decodeURI(url)].map((name) => {
        const at = trace.indexOf(`${name}:`);
        return { url, at, line: parseInt(trace.slice(at + name.length + 1)) };
      })
    ).filter(({ at, line }) => at >= 0 && line > 0).sort((a, b) => a.at - b.at);
  const [first] = mentions, line = mentions.find(({ url }) => url === root)?.line;
  if (!first || first.url === root) return { line };
  return { line, helper: `${pathFrom(root, first.url)}:${first.line}` };
}
