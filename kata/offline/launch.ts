/** What happens before any command: the version check, and the fallback for JSR. */
import { UsageError } from "../system/errors.ts";
import { exit, onExit } from "../system/exit.ts";
import {
  FALLBACK_NOTICE,
  hasOfflineFolder,
  hasRealCopy,
  JSR_WAIT_MS,
  removeOfflineFolder,
  requireReachableFolder,
  writeStandIns,
} from "./packages.ts";
import { versionComplaint } from "../system/version.ts";

const SECOND_TRY = "KATA_SECOND_TRY";
const hadOfflineFolder = hasOfflineFolder();

function canLoad(packages: string[]): Promise<boolean> {
  // A firewall that drops packets gives no error, only silence.
  const silence = new Promise<boolean>((resolve) => setTimeout(resolve, JSR_WAIT_MS, false));
  const loaded = Promise.all(packages.map((name) => import(name))).then(() => true, () => false);
  return Promise.race([loaded, silence]);
}

/** Deno reads `workspace` only when it starts, so the stand-ins need a new process. */
async function runAgain(): Promise<number> {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", Deno.mainModule, ...Deno.args],
    env: { [SECOND_TRY]: "1" },
  })
    .spawn();
  const forget = onExit(() => {
    child.kill("SIGTERM");
    return child.status;
  });
  return (await child.status.finally(forget)).code;
}

async function run(module: URL, packages: string[], args: string[]): Promise<number> {
  const complaint = versionComplaint(Deno.version.deno);
  if (complaint) throw new UsageError(complaint);
  if (await canLoad(packages)) {
    Deno.env.delete(SECOND_TRY);
    // A computed import: Deno would resolve a literal one before the first line ran.
    return await import(module.href).then(({ main }) => main(args)).catch((error) => {
      // Some packages are fetched only when a verb first needs them.
      if (!(error instanceof TypeError && /\bnpm\b|for package "/.test(error.message))) throw error;
      throw new UsageError(`The first run of this needs the npm registry: ${error.message}`);
    });
  }
  requireReachableFolder();
  if (hasRealCopy()) {
    throw new UsageError(
      'The @std packages in .offline/ do not load. Copy them again with "deno task setup --from ' +
        '<folder>", or delete .offline/ to use stand-ins.',
    );
  }
  if (Deno.env.has(SECOND_TRY)) {
    throw new UsageError("The stand-ins in .offline/ do not load. Run: deno task setup");
  }
  // A folder from before we started is out of date. One that came since is another command's work.
  if (hadOfflineFolder) removeOfflineFolder();
  if (!hasOfflineFolder()) {
    writeStandIns();
    console.error(FALLBACK_NOTICE);
  }
  return await runAgain();
}

/** Runs the `main` of a module, once these packages load, and exits with its result. */
export async function launch(
  module: URL,
  packages: string[],
  args: string[] = Deno.args,
): Promise<void> {
  await run(module, packages, args).then((code) => exit(code), (error) => exit(2, error));
}
