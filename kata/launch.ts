/** What happens before any command: the version check, and the fallback for JSR. */
import { UsageError } from "./errors.ts";
import { exit, onExit } from "./exit.ts";
import {
  FALLBACK_NOTICE,
  hasOfflineFolder,
  PATIENCE_MS,
  writeStandIns,
} from "./offline/packages.ts";
import { versionComplaint } from "./version.ts";

async function canLoad(packages: string[]): Promise<boolean> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // A firewall that drops packets gives no error, only silence.
  const silence = new Promise<boolean>((resolve) =>
    timer = setTimeout(resolve, PATIENCE_MS, false)
  );
  const loaded = Promise.all(packages.map((name) => import(name))).then(() => true, () => false);
  return await Promise.race([loaded, silence]).finally(() => clearTimeout(timer));
}

/** Deno reads `links` only when it starts, so the stand-ins need a new process. */
async function runAgain(): Promise<number> {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", Deno.mainModule, ...Deno.args],
  })
    .spawn();
  const forget = onExit(() => {
    child.kill("SIGTERM");
    return child.status;
  });
  return (await child.status.finally(forget)).code;
}

async function run(module: string, packages: string[], args: string[]): Promise<number> {
  const complaint = versionComplaint(Deno.version.deno);
  if (complaint) throw new UsageError(complaint);
  if (await canLoad(packages)) {
    // A computed import: Deno would resolve a literal one before the first line ran.
    const { main } = await import(new URL(module, import.meta.url).href).catch((error) => {
      if (!/npm/.test(error.message)) throw error;
      throw new UsageError(`The first run needs the npm registry: ${error.message}`);
    });
    return await main(args);
  }
  if (hasOfflineFolder() && !hadOfflineFolder) return await runAgain(); // Another command filled it.
  if (hadOfflineFolder) {
    throw new UsageError("The packages in .offline/ do not load. Run: deno task setup");
  }
  writeStandIns();
  console.error(FALLBACK_NOTICE);
  return await runAgain();
}

const hadOfflineFolder = hasOfflineFolder();

/** Runs the `main` of a module, once these packages load, and exits with its result. */
export async function launch(
  module: string,
  packages: string[],
  args: string[] = Deno.args,
): Promise<void> {
  let code: number;
  try {
    code = await run(module, packages, args);
  } catch (error) {
    // An error with a system code is about the user's files, such as a full or read-only disk.
    const expected = error instanceof UsageError || /\(os error \d+\)/.test(String(error));
    if ((error as Error)?.name !== "Cancelled") {
      console.error("error:", expected ? (error as Error).message : error);
    }
    code = 2;
  }
  await exit(code);
}
