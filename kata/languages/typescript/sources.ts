/** What a solution may use besides its own text. The sandbox, `export` and `submit` all go by this. */
import { basename, dirname, extname, fromFileUrl, join, relative, toFileUrl } from "@std/path";
import type { Signature } from "@shared/authoring/call.ts";
import { ANSWERS, followImports, SHARED, type Sources } from "@shared/authoring/loading/sources.ts";
import { nodeClassOf } from "@shared/authoring/declaration/node_classes.ts";
import { decode } from "@shared/authoring/text/text.ts";
import { isFile } from "../../system/files.ts";
import { isInside, practicePath, projectPath, ROOT } from "../../system/paths.ts";

/** The classes that are preloaded for a problem, each with its name in shared/nodes.ts. */
export function preloadedNodes(signature: Signature): Record<string, string> {
  const ours = nodeClassOf(signature)?.name;
  return { ListNode: "ListNode", TreeNode: "TreeNode", ...ours && { Node: ours, _Node: ours } };
}

const TOOL = ["kata", "shared", "tests", "tools"].map((name) => join(ROOT, name));

function realOf(path: string): string {
  try {
    return Deno.realPathSync(path);
  } catch {
    return path; // It leads nowhere.
  }
}

/** Whether this is the real path of a file that `@shared/` offers to solutions. */
export function isSharedFile(real: string): boolean {
  return dirname(real) === join(ROOT, "shared") &&
    /^(?!_)\w+(?<!_test|_bench)\.ts$/.test(basename(real));
}

/** Whether a solution may import from this place. Links are followed to their ends. */
function isInReach(solution: string, file: string): boolean {
  const real = realOf(file), practice = realOf(practicePath());
  if ([...TOOL, projectPath("problems")].some((folder) => isInside(realOf(folder), real))) {
    return false;
  }
  const isAnswer = (path: string, top: string): boolean =>
    isInside(top, path) && ANSWERS.test(relative(top, path));
  // As written too, since the folder of one attempt may itself be a link.
  if (isAnswer(real, practice) || isAnswer(file, practicePath())) return false;
  const own = dirname(realOf(solution)), attempt = practicePath(basename(dirname(solution)));
  if (own === realOf(attempt) && isAnswer(real, dirname(own))) return false;
  return [own, realOf(practicePath("lib"))].some((folder) => isInside(folder, real));
}

/** Whether a solution may import this file as a helper. */
function isHelperOf(solution: string, file: string): boolean {
  return /^\.([cm]?[jt]s|tsx|json)$/i.test(extname(realOf(file))) && isInReach(solution, file);
}

function pathOf(url: string): string | undefined {
  try {
    return fromFileUrl(url);
  } catch {
    return undefined; // Such as one with a host, or a stray %.
  }
}

/** The text of a solution, and of each helper that it imports and may. Nothing is run. */
export function sourcesOf(solution: string): Sources {
  const root = toFileUrl(realOf(solution)).href;
  const sources: Sources = { root, texts: {}, missing: [] };
  for (const url of followImports(sources)) {
    const path = pathOf(url);
    if (path && url.startsWith(SHARED) && !isFile(path)) sources.missing.push(url);
    if (path === undefined || (url !== root && !isInReach(solution, path))) continue;
    if (realOf(path) === path && !isFile(path)) sources.missing.push(url);
    else if (url === root || (isHelperOf(solution, path) && isFile(path))) {
      sources.texts[url] = decode(Deno.readFileSync(path));
    }
  }
  return sources;
}

/** The paths of a solution and of its helpers, the solution's first. */
export function filesOf(solution: string): string[] {
  return Object.keys(sourcesOf(solution).texts).map((url) => fromFileUrl(url));
}
