/**
 * Scratch folders that hold a copy of the tool. Each is lent to one test at a time, and kept for
 * the next: Deno caches compiled code by its path, so a new folder would start cold.
 */
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, fromFileUrl, join } from "@std/path";

export const SOURCE = dirname(dirname(dirname(fromFileUrl(import.meta.url))));
const TOOL = ["deno.json", ".gitignore", ".gitattributes", ".offline", "kata", "shared", "tools"];
const NAME = "my katas";

const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 12);

/** Changes when a file under the path is added, removed or written. */
function stampOf(path: string): string {
  const { isDirectory, size, mtime, ctime, mode } = Deno.lstatSync(path);
  if (!isDirectory) return [size, Number(mtime), Number(ctime), mode].join();
  return mode + readdirSync(path).sort().map((name) => name + stampOf(join(path, name))).join();
}

const partsIn = (root: string) => TOOL.filter((part) => existsSync(join(root, part)));
const toolStamp = (root: string) =>
  digest(partsIn(root).map((part) => part + stampOf(join(root, part))).join());
const SOURCE_STAMP = toolStamp(SOURCE);

function keepOnly(folder: string, kept: string[]) {
  for (const name of readdirSync(folder).filter((name) => !kept.includes(name))) {
    rmSync(join(folder, name), { recursive: true });
  }
}

/** `root` holds the tool as it is in the source, and `outside` holds only `root`. */
export function borrowWorkspace(): { outside: string; root: string } & Disposable {
  const pool = join(Deno.realPathSync(tmpdir()), `kata-tests-${digest(SOURCE + Deno.uid())}`);
  Deno.mkdirSync(pool, { recursive: true, mode: 0o700 });
  for (let number = 1;; number++) {
    const outside = join(pool, `test-${number}-home`), root = join(outside, NAME);
    const lock = Deno.openSync(`${outside}.lock`, { create: true, write: true });
    if (!lock.tryLockSync(true)) {
      lock.close();
      continue;
    }
    const clear = () => {
      Deno.mkdirSync(root, { recursive: true });
      keepOnly(outside, [NAME]);
      keepOnly(root, TOOL);
    };
    clear();
    const stampFile = `${outside}.stamp`, stamp = () => SOURCE_STAMP + toolStamp(root);
    if (!existsSync(stampFile) || Deno.readTextFileSync(stampFile) !== stamp()) {
      keepOnly(root, []);
      for (const part of partsIn(SOURCE)) {
        cpSync(join(SOURCE, part), join(root, part), { recursive: true });
      }
      Deno.writeTextFileSync(stampFile, stamp());
    }
    return {
      outside,
      root,
      [Symbol.dispose]() {
        using _ = lock;
        clear();
      },
    };
  }
}
