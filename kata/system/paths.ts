/** Where things are, and how to name them to a user who may stand anywhere. */
import { fromFileUrl, isAbsolute, join, relative, resolve } from "@std/path";
import { printable } from "@shared/authoring/text/text.ts";
import { PINNED_DENO } from "./version.ts";

export const ROOT = Deno.realPathSync(fromFileUrl(new URL("../..", import.meta.url)));
export const CONFIG = join(ROOT, "deno.json");
export const WINDOWS = Deno.build.os === "windows";
/** Git for Windows cannot check out a file with one of these names, so it would break every clone there. */
export const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

const isGlobal = Deno.env.get("KATA_GLOBAL") === "1";

/** `deno task` moves to the root, and leaves the user's folder in INIT_CWD. */
export const USER_FOLDER = !isGlobal && Deno.realPathSync(".") === ROOT
  ? Deno.env.get("INIT_CWD") ?? ROOT
  : Deno.cwd();

/** How this user starts Deno, and the tool, for the commands that we print. */
export const DENO =
  Deno.env.get("npm_command") === "exec" || (isGlobal && Deno.execPath().includes("_npx"))
    ? `npx -y deno@${PINNED_DENO}`
    : "deno";
export const KATA = isGlobal ? "kata" : `${DENO} task kata`;

export function problemPath(id: string, ...parts: string[]): string {
  return join(ROOT, "problems", id, ...parts);
}

export function practicePath(...parts: string[]): string {
  return join(ROOT, "practice", ...parts);
}

/** A path that the user typed. */
export function userPath(path: string): string {
  return resolve(USER_FOLDER, path);
}

export function isInside(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return !isAbsolute(rest) && !/^\.\.($|[\\/])/.test(rest);
}

/** A path as the user would type it. */
export function shown(path: string): string {
  const near = isInside(USER_FOLDER, path) || (isInside(ROOT, path) && isInside(ROOT, USER_FOLDER));
  return printable(near ? relative(USER_FOLDER, path) || "." : path).replaceAll("\n", "\\n");
}

/** One word of a shell command. */
export function shellWord(word: string): string {
  if (WINDOWS) {
    return /^[\w./:=\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  }
  return /^[\w./:=@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
