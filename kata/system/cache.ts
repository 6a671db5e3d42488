/**
 * Keeps what is slow to make: builds, inputs and answers. All of it can be made again, so an entry
 * that is damaged or incomplete counts as missing. The least recently used entries go first.
 */
import { join } from "@std/path";
import { UsageError } from "./errors.ts";
import { entriesOf, filesUnder, statOf, textOf } from "./files.ts";
import { WINDOWS } from "./paths.ts";

const MB = 2 ** 20;
export const CACHE_BYTES = 1024 * MB;
export const LARGEST_BUILD_BYTES = 64 * MB;
/** Every entry counts as this much or more, which bounds their number. */
const SMALLEST_ENTRY_BYTES = MB / 4;
/** An entry that was used this recently may still be running, or being built. */
const IN_USE_MS = 5 * 60_000;
/** A build's list of its files, which is written last. */
const MANIFEST = "manifest", LOCK = "lock";

function cacheFolder(): string {
  const home = Deno.env.get(WINDOWS ? "LOCALAPPDATA" : "HOME");
  const base = Deno.env.get("XDG_CACHE_HOME") || (home && join(home, ".cache"));
  if (base) return join(base, "kata");
  throw new UsageError("Set XDG_CACHE_HOME to a folder where compiled programs can be kept.");
}

const DIGEST_LENGTH = 24;

export async function digest(data: string | BufferSource): Promise<string> {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return hash.toHex().slice(0, DIGEST_LENGTH);
}

async function entryPath(key: unknown[]): Promise<string> {
  return join(cacheFolder(), await digest(JSON.stringify(key)));
}

function touch(path: string): void {
  Deno.utimeSync(path, new Date(), new Date());
}

function remove(path: string): void {
  try {
    Deno.removeSync(path, { recursive: true });
  } catch { /* Another run is removing it. */ }
}

/** The total size on the first line, and then each file's name, size and date. */
function manifestOf(folder: string): string {
  const files = filesUnder(folder).map((path) => ({ ...statOf(path), path }))
    .filter(({ path }) => path !== join(folder, MANIFEST));
  const lines = files.map(({ path, size, mtime }) => `${path} ${size} ${Number(mtime)}`);
  return [files.reduce((sum, { size = 0 }) => sum + size, 0), ...lines].join("\n");
}

/** What this run has added since it last pruned. Its first entry always prunes. */
let addedBytes = Infinity;

function prune(added: number): void {
  if ((addedBytes += added) < 16 * MB) return;
  addedBytes = 0;
  const entries = entriesOf(cacheFolder()).filter(({ name }) => /^[0-9a-f]{24}$/.test(name))
    .map(({ name }) => join(cacheFolder(), name))
    .map((path) => ({ ...statOf(path), path }))
    .sort((a, b) => Number(b.mtime) - Number(a.mtime));
  let total = 0;
  for (const { path, isFile, size = 0, mtime } of entries) {
    // A folder with no manifest is left over, so it does not fit however much room there is.
    const bytes = isFile ? size : parseInt(textOf(join(path, MANIFEST)) ?? "");
    const fits = total + bytes <= CACHE_BYTES;
    if (!fits && Date.now() - Number(mtime) > IN_USE_MS) remove(path);
    else total += Math.max(bytes || 0, SMALLEST_ENTRY_BYTES);
  }
}

/**
 * The folder of the build that depends on just this `key`. `build` fills it, if no run has yet.
 * One of over `largestBytes` lasts only as long as this run.
 */
export async function cached(
  key: unknown[],
  build: (folder: string) => Promise<unknown>,
  largestBytes: number = LARGEST_BUILD_BYTES,
): Promise<string> {
  const folder = await entryPath(key), manifest = join(folder, MANIFEST);
  Deno.mkdirSync(folder, { recursive: true });
  touch(folder);
  using lock = Deno.openSync(join(folder, LOCK), { create: true, write: true });
  await lock.lock(true);
  if (textOf(manifest) === manifestOf(folder)) return folder;

  // It is built in place, since clang's precompiled headers cannot be moved.
  for (const { name } of entriesOf(folder)) if (name !== LOCK) remove(join(folder, name));
  await build(folder);
  const text = manifestOf(folder), bytes = parseInt(text);
  Deno.writeTextFileSync(manifest, text);
  if (bytes > largestBytes) addEventListener("unload", () => remove(folder));
  prune(bytes);
  return folder;
}

/** The text that was stored under this key, unless it is missing or damaged. */
export async function loadText(key: unknown[]): Promise<string | undefined> {
  try {
    const path = await entryPath(key), stored = await Deno.readFile(path);
    // Another thread hashes it while this one decodes.
    const check = digest(stored.subarray(0, -DIGEST_LENGTH));
    const text = new TextDecoder().decode(stored);
    touch(path);
    return text.endsWith(await check) ? text.slice(0, -DIGEST_LENGTH) : undefined;
  } catch {
    return undefined;
  }
}

/** Never throws: on a full or read-only disk the text is just not kept. */
export async function storeText(key: unknown[], text: string): Promise<void> {
  try {
    const path = await entryPath(key), bytes = new TextEncoder().encode(text);
    const check = digest(bytes);
    Deno.mkdirSync(cacheFolder(), { recursive: true });
    Deno.writeFileSync(path, bytes);
    Deno.writeTextFileSync(path, await check, { append: true });
    prune(text.length);
  } catch { /* It will be made again. */ }
}
