/** A commit's own copy of the tool, in a scratch folder. */
import { cpSync } from "node:fs";
import { join } from "@std/path";
import { printable } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import { statOf } from "../system/files.ts";
import { ROOT } from "../system/paths.ts";
import { deno } from "../system/subprocess.ts";
import { git } from "../system/git.ts";
import { pathsIn, withIndex } from "./commits.ts";

/** Writes the tool and these paths of a commit into a folder. */
export async function unpack(commit: string, paths: string[], folder: string): Promise<void> {
  const tool = ["deno.json", "kata", "shared"];
  await withIndex(commit, async (index) => {
    await git(["checkout-index", "-z", "--stdin", `--prefix=${folder}/`], {
      ...index,
      input: [...await pathsIn(commit, ...tool), ...paths].join("\0"),
    });
  });
  const offline = join(ROOT, ".offline");
  if (statOf(offline)) cpSync(offline, join(folder, ".offline"), { recursive: true });
}

/** Runs a verb of that copy with `--json`. Verbs and their JSON are stable, so any version will do. */
export async function askCopy<T>(
  folder: string,
  args: string[],
  env: Record<string, string> = {},
): Promise<T> {
  const { code, stdout, stderr } = await deno([
    "run",
    "-A",
    join("kata", "main.ts"),
    ...args,
    "--json",
  ], {
    cwd: folder,
    env: { INIT_CWD: folder, ...env },
  });
  try {
    if (code <= 1) return JSON.parse(stdout);
  } catch { /* Reported below. */ }
  throw new UsageError(`kata ${args[0]} did not work in that commit:\n${printable(stderr.trim())}`);
}
