/** Finding the learner's remote, fetching from it and pushing to it. */
import { fromFileUrl, isAbsolute, join } from "@std/path";
import { oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../../system/errors.ts";
import { scratchFolder } from "../../system/exit.ts";
import { isFile, statOf, textOf } from "../../system/files.ts";
import { isInside, KATA, practicePath, projectPath, userPath } from "../../system/paths.ts";
import { ask, git } from "../git.ts";
import { clearStaleLocks } from "../recovery.ts";

const MAIN = "refs/heads/main";

export const withoutSecrets = (text: string): string => text.replace(/(:\/\/)[^/@\s]+@/g, "$1");

export async function addressOf(typed: string | undefined): Promise<string> {
  const known = await ask("config", "--get", `remote.${typed ?? "origin"}.url`);
  if (known) return known;
  if (!typed) {
    throw new UsageError(
      `Name a remote once. Make an empty, private repository, and run: ${KATA} sync <its address>`,
    );
  }
  // As git tells them apart: an address has a colon before any slash, and is no Windows drive.
  if (/^[^-/\\][^/\\]+:/.test(typed)) return typed;
  const path = [userPath(typed), userPath(`${typed}.git`)].find(statOf);
  if (!path) {
    throw new UsageError(
      `"${oneLine(typed, 80)}" is neither a repository's address nor a folder that exists.`,
    );
  }
  const real = Deno.realPathSync(path),
    own = [projectPath(".git"), Deno.realPathSync(practicePath())];
  if (real !== projectPath() && !own.some((folder) => isInside(folder, real))) return path;
  throw new UsageError("That is this project itself. Practice needs a repository of its own.");
}

/** An empty remote does not list its HEAD, but a clone of it learns which branch that names. */
async function headOfEmpty(address: string): Promise<string> {
  using scratch = scratchFolder();
  const clone = ["clone", "--quiet", "--bare", "--template=", "--", address, scratch.path];
  await git(clone, { remote: true, creates: true });
  return textOf(join(scratch.path, "HEAD"))!;
}

/** The branch to use, and its commit, fetched. A new remote has none. */
export async function fetched(address: string): Promise<{ branch: string; commit?: string }> {
  const refs = await git(["ls-remote", "--symref", "--", address], { remote: true });
  const has = (ref: string): boolean => `${refs}\n`.includes(`\t${ref}\n`);
  const head = refs || await headOfEmpty(address);
  const branch = has(MAIN) ? MAIN : head.match(/^ref: (refs\/heads\/\S+)(\tHEAD)?$/m)?.[1] ?? MAIN;
  if (!has(branch)) return { branch };
  await git(["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--", address, branch], {
    remote: true,
  });
  return { branch, commit: await ask("rev-parse", "FETCH_HEAD") };
}

export async function push(address: string, branch: string): Promise<void> {
  // A remote that is a folder has no server, so a killed push leaves its locks there too.
  const folder = address.startsWith("file://") ? fromFileUrl(address) : address;
  if (isAbsolute(folder) && isFile(join(folder, "HEAD"))) await clearStaleLocks(folder);
  const flags = ["--quiet", "--no-follow-tags", "--recurse-submodules=no"];
  await git(["push", ...flags, "--", address, `HEAD:${branch}`], { remote: true });
}
