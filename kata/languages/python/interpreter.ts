/** The learner's own Python. */
import { fromFileUrl } from "@std/path";
import { UsageError } from "../../system/errors.ts";
import { USER_FOLDER, WINDOWS } from "../../system/paths.ts";
import { run } from "../../system/subprocess.ts";

export const PYTHON = WINDOWS ? "python" : "python3";
const OLDEST = [3, 9];
const INSTALL = `Install Python ${OLDEST.join(".")} or later: "sudo apt install python3" on ` +
  'Debian or Ubuntu, "brew install python" on macOS, or from python.org.';

/** No `__pycache__`, the same order in a set on every run, and UTF-8 on every system. */
export const PYTHON_ENV = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONUTF8: "1" };

/** What the interpreter and the preloaded modules hold before a solution has loaded. */
export const OVERHEAD_MB = 30;

/** One of the Python programs in this folder. */
export function scriptPath(name: string): string {
  return fromFileUrl(new URL(name, import.meta.url));
}

async function locate(): Promise<string> {
  const script = "import sys; print('%d %d %s' % (sys.version_info[:2] + (sys.executable,)))";
  const said = await run(PYTHON, ["-S", "-c", script], { cwd: USER_FOLDER, env: PYTHON_ENV })
    .catch((error) => {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
      throw new UsageError(`There is no ${PYTHON} on the PATH. ${INSTALL}`);
    });
  const [, major, minor, path] = said.stdout.trim().match(/^(\d+) (\d+) (.+)$/) ?? [];
  if (!path) throw new UsageError(`${PYTHON} did not start. ${INSTALL}\n${said.stderr}`.trim());
  if ((+major - OLDEST[0] || +minor - OLDEST[1]) >= 0) return path;
  throw new UsageError(`${PYTHON} is version ${major}.${minor}, which is too old. ${INSTALL}`);
}

let located: Promise<string> | undefined;

/**
 * The path of the interpreter itself, since `python3` may be a script that is slow to start it.
 * Throws `UsageError` if there is none that will do.
 */
export function findPython(): Promise<string> {
  return located ??= locate();
}
