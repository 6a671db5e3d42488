/** Keeps what compilers make, so that nothing is compiled twice. All of it can be made again. */
import { join } from "@std/path";
import { UsageError } from "../system/errors.ts";
import { entriesOf, isFile, statOf } from "../system/files.ts";
import { WINDOWS } from "../system/paths.ts";

/** One folder of the cache, and how many builds it keeps. The least recently used go first. */
export interface Shelf {
  name: string;
  kept: number;
}

/** A build that was used this recently may still be running. */
const IN_USE_MS = 10 * 60_000;

function cacheFolder(): string {
  const home = Deno.env.get(WINDOWS ? "LOCALAPPDATA" : "HOME");
  const base = Deno.env.get("XDG_CACHE_HOME") || (home && join(home, ".cache"));
  if (base) return join(base, "kata");
  throw new UsageError("Set XDG_CACHE_HOME to a folder where compiled programs can be kept.");
}

async function digest(parts: unknown[]): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify(parts));
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).toHex().slice(0, 24);
}

function prune(parent: string, kept: number): void {
  const builds = entriesOf(parent).map(({ name }) => join(parent, name))
    .map((path) => ({ path, usedAt: Number(statOf(path)?.mtime ?? 0) }))
    .sort((a, b) => b.usedAt - a.usedAt);
  for (const { path, usedAt } of builds.slice(kept)) {
    if (Date.now() - usedAt < IN_USE_MS) continue;
    try {
      Deno.removeSync(path, { recursive: true });
    } catch { /* Another run is removing it. */ }
  }
}

/** The folder of the build that depends on just these `parts`. `build` fills it, if no run has yet. */
export async function cached(
  { name, kept }: Shelf,
  parts: unknown[],
  build: (folder: string) => Promise<unknown>,
): Promise<string> {
  const parent = join(cacheFolder(), name), folder = join(parent, await digest(parts));
  const done = join(folder, "done");
  Deno.mkdirSync(folder, { recursive: true });
  Deno.utimeSync(folder, new Date(), new Date());
  if (isFile(done)) return folder;

  using lock = Deno.openSync(join(folder, "lock"), { create: true, write: true });
  await lock.lock(true);
  if (isFile(done)) return folder;
  prune(parent, kept);
  await build(folder);
  Deno.writeTextFileSync(done, "");
  return folder;
}
