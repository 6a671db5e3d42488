/** `deno task setup [--strict | --from <folder>]`. It must run with no package at all. */
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "../kata/system/errors.ts";
import {
  ENTRY_POINTS,
  FALLBACK_NOTICE,
  fillOfflineFolder,
  hasRealCopy,
  JSR_WAIT_MS,
  PACKAGES,
  pinnedVersion,
  removeOfflineFolder,
  requireReachableFolder,
  writeStandIns,
} from "../kata/offline/packages.ts";

/** Asks for the packages by their JSR names, past .offline/. Returns what went wrong, if anything. */
async function fetchFromJsr(): Promise<string | undefined> {
  const names = ENTRY_POINTS.map((entry) =>
    entry.replace(/^@std\/(\w+)/, (whole, name) => `jsr:${whole}@${pinnedVersion(name)}`)
  );
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["cache", "--no-config", "--no-lock", "--quiet", ...names],
    env: { NO_COLOR: "1" },
    signal: AbortSignal.timeout(4 * JSR_WAIT_MS),
  }).output();
  return success ? undefined : new TextDecoder().decode(stderr).trim() || "JSR did not answer.";
}

function versionIn(checkout: string, name: string): string {
  try {
    return JSON.parse(Deno.readTextFileSync(join(checkout, name, "deno.json"))).version;
  } catch {
    throw new UsageError(
      `${checkout} is not a checkout of denoland/std: it has no readable ${name}/deno.json.`,
    );
  }
}

function copyFrom(checkout: string): void {
  requireReachableFolder();
  versionIn(checkout, "internal"); // The real assert and path import it.
  for (const name of PACKAGES) {
    const found = versionIn(checkout, name), pinned = pinnedVersion(name);
    // Deno would ignore a package of another version, and go to JSR.
    if (found !== pinned) {
      throw new UsageError(
        `That checkout has @std/${name} ${found}, and deno.json pins ${pinned}.`,
      );
    }
  }
  fillOfflineFolder((folder) => {
    for (const name of [...PACKAGES, "internal"]) {
      cpSync(join(checkout, name), fileURLToPath(new URL(name, folder)), {
        recursive: true,
        dereference: true,
      });
    }
    removeOfflineFolder(); // Only now, since the copying may fail, or be from that very folder.
  });
}

export async function main(args: string[]): Promise<number> {
  const [flag, folder, ...rest] = args.flatMap((arg) =>
    arg.startsWith("--from=") ? ["--from", arg.slice(7)] : [arg]
  );
  if (flag === "--from" && folder && rest.length === 0) {
    copyFrom(resolve(Deno.env.get("INIT_CWD") ?? ".", folder));
    console.log("Copied the real @std packages into .offline/.");
    return 0;
  }
  if (args.length > 1 || (flag !== undefined && flag !== "--strict")) {
    throw new UsageError("Usage: deno task setup [--strict | --from <checkout of denoland/std>]");
  }
  const trouble = await fetchFromJsr();
  if (trouble && flag === "--strict") {
    console.error(`The @std packages could not be fetched from JSR.\n${trouble}`);
    return 1;
  }
  if (trouble) requireReachableFolder();
  if (trouble && hasRealCopy()) {
    console.log("JSR cannot be reached, so .offline/ keeps its copy of the real @std packages.");
    return 0;
  }
  removeOfflineFolder();
  if (trouble) {
    writeStandIns();
    console.error(FALLBACK_NOTICE);
  } else {
    console.log("Using the real @std packages from JSR.");
  }
  return 0;
}
