/**
 * Fills `.offline/`. Its packages are members of deno.json's `workspace`, so Deno takes them before
 * it goes to JSR. `links` would do the same, but an older Deno stops at a pattern there, before we
 * can say that it is too old.
 */
import { UsageError } from "../system/errors.ts";

const ROOT_URL = new URL("../../", import.meta.url);
const OFFLINE = new URL(".offline", ROOT_URL);

/** How long JSR may take before it counts as out of reach. */
export const JSR_WAIT_MS = 15_000;

export const FALLBACK_NOTICE = "note: JSR cannot be reached, so .offline/ now holds stand-ins " +
  'for the @std packages. "deno task setup" tries JSR again.';

/** For each package, its exports and the file in this folder that stands in for each. */
const STAND_INS: Record<string, Record<string, string>> = {
  assert: { ".": "assert.ts" },
  path: { ".": "path.ts" },
  testing: { "./mock": "mock.ts", "./types": "types.ts" },
};

export const PACKAGES = Object.keys(STAND_INS);

/** Every `@std` module that the project imports. */
export const ENTRY_POINTS = PACKAGES.flatMap((name) =>
  Object.keys(STAND_INS[name]).map((path) => `@std/${name}${path.slice(1)}`)
);

export function pinnedVersion(name: string): string {
  const { imports } = JSON.parse(Deno.readTextFileSync(new URL("deno.json", ROOT_URL)));
  return imports[`@std/${name}`].split("@").pop();
}

function isFolder(url: URL): boolean {
  try {
    return Deno.statSync(url).isDirectory;
  } catch {
    return false;
  }
}

export function hasOfflineFolder(): boolean {
  return isFolder(OFFLINE);
}

/** Whether `setup --from` filled the folder. Only the real packages need `@std/internal`. */
export function hasRealCopy(): boolean {
  return isFolder(new URL(".offline/internal", ROOT_URL));
}

/** Deno reads the whole path of `.offline/*` as a pattern, in which brackets are special. */
export function requireReachableFolder(): void {
  const culprit = decodeURIComponent(ROOT_URL.pathname).split("/").find((name) =>
    /[[\]]/.test(name)
  );
  if (culprit === undefined) return;
  throw new UsageError(
    "Without JSR, the @std packages must come from .offline/, and Deno cannot find that under a " +
      `folder with square brackets in its name: ${JSON.stringify(culprit)}.\n` +
      "Rename that folder, or move this clone out of it. Nothing was changed.",
  );
}

export function removeOfflineFolder(): void {
  if (hasOfflineFolder()) Deno.removeSync(OFFLINE, { recursive: true });
}

/** Builds the folder aside and moves it in, so that no command ever sees half of it. */
export function fillOfflineFolder(fill: (folder: URL) => void): void {
  const draft = new URL(`.offline-${crypto.randomUUID()}/`, ROOT_URL);
  Deno.mkdirSync(draft);
  try {
    fill(draft);
    try {
      Deno.renameSync(draft, OFFLINE);
    } catch (error) {
      if (!hasOfflineFolder()) throw error; // Else another command got there first.
    }
  } finally {
    if (isFolder(draft)) Deno.removeSync(draft, { recursive: true });
  }
}

/** The stand-ins only point back here, so `git pull` keeps them up to date. */
export function writeStandIns(): void {
  fillOfflineFolder((folder) => {
    for (const [name, files] of Object.entries(STAND_INS)) {
      const write = (file: string, text: string): void =>
        Deno.writeTextFileSync(new URL(`${name}/${file}`, folder), text);
      Deno.mkdirSync(new URL(name, folder));
      const exports: Record<string, string> = {};
      for (const [path, file] of Object.entries(files)) {
        exports[path] = `./${file}`;
        write(file, `export * from "../../kata/offline/${file}";\n`);
      }
      write(
        "deno.json",
        JSON.stringify({ name: `@std/${name}`, version: pinnedVersion(name), exports }),
      );
    }
  });
}
