/** Where things are, and how to name them to a user who may stand anywhere. */
import { fromFileUrl, isAbsolute, join, relative, resolve } from "@std/path";
import { printable } from "@shared/authoring/text/text.ts";
import { PINNED_DENO } from "./version.ts";

// A bare `deno test` has no permissions, and must still be able to import this module.
const may = (name: "read" | "env"): boolean =>
  Deno.permissions.querySync({ name }).state === "granted";
const env = (name: string): string | undefined => may("env") ? Deno.env.get(name) : undefined;
const real = (path: string): string => may("read") ? Deno.realPathSync(path) : resolve(path);

/** Where the tool is: `kata/`, `shared/` and `deno.json`. For a learner's files, see `projectPath`. */
export const ROOT = real(fromFileUrl(new URL("../..", import.meta.url)));
export const CONFIG = join(ROOT, "deno.json");
export const WINDOWS = Deno.build.os === "windows";
/** Git for Windows cannot check out a file with one of these names, so it would break every clone there. */
export const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

const isGlobal = env("KATA_GLOBAL") === "1";

/** `deno task` moves to the root, and leaves the user's folder in INIT_CWD. */
export const USER_FOLDER = !isGlobal && real(".") === ROOT ? env("INIT_CWD") ?? ROOT : Deno.cwd();

/** How this user starts Deno, and the tool, for the commands that we print. */
export const DENO = env("npm_command") === "exec" || (isGlobal && Deno.execPath().includes("_npx"))
  ? `npx -y deno@${PINNED_DENO}`
  : "deno";
export const KATA = isGlobal ? "kata" : `${DENO} task kata`;

let otherRoot: string | undefined;

/**
 * Runs an action on the problems and practice in another folder, as if the user stood there. Only
 * one runs at a time, since Deno's AsyncLocalStorage keeps its value after a dynamic import.
 */
export async function inProject<T>(root: string, action: () => T): Promise<Awaited<T>> {
  if (otherRoot) throw new Error(`An action is still running in ${otherRoot}`);
  otherRoot = real(root);
  try {
    return await action();
  } finally {
    otherRoot = undefined;
  }
}

/** A path in the folder that holds `problems/` and `practice/`. It may differ from call to call. */
export function projectPath(...parts: string[]): string {
  return join(otherRoot ?? ROOT, ...parts);
}

export function problemPath(id: string, ...parts: string[]): string {
  return projectPath("problems", id, ...parts);
}

export function practicePath(...parts: string[]): string {
  return projectPath("practice", ...parts);
}

/** A path that the user typed. */
export function userPath(path: string): string {
  return resolve(otherRoot ?? USER_FOLDER, path);
}

export function isInside(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return !isAbsolute(rest) && !/^\.\.($|[\\/])/.test(rest);
}

/** A path as the user would type it. */
export function shown(path: string): string {
  const here = userPath("."), root = projectPath();
  const near = isInside(here, path) || (isInside(root, path) && isInside(root, here));
  return printable(near ? relative(here, path) || "." : path).replaceAll("\n", "\\n");
}

/** One word of a shell command. */
export function shellWord(word: string): string {
  if (WINDOWS) {
    return /^[\w./:=\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  }
  return /^[\w./:=@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
