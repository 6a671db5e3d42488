/** The learner's own Python. */
import { basename, fromFileUrl } from "@std/path";
import { installedUnder } from "../../system/confine.ts";
import { UsageError } from "../../system/errors.ts";
import { USER_FOLDER, WINDOWS } from "../../system/paths.ts";
import { run } from "../../system/subprocess.ts";
import { onPath } from "../compiled/toolchain.ts";

const NAMES = WINDOWS ? ["python", "py", "python3"] : ["python3", "py"];
const OLDEST = [3, 9];
const INSTALL = `Install Python ${OLDEST.join(".")} or later: "sudo apt install python3" on ` +
  'Debian or Ubuntu, "brew install python" on macOS, or from python.org.';

/** No `__pycache__`, the same order in a set on every run, and UTF-8 on every system. */
const ENV = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONUTF8: "1" };

/** What the interpreter and the preloaded modules hold before a solution has loaded. */
export const OVERHEAD_MB = 30;

/** One of the Python programs in this folder. */
export function scriptPath(name: string): string {
  return fromFileUrl(new URL(name, import.meta.url));
}

export interface Python {
  /** Of the interpreter itself, since `python3` may be a script that is slow to start it. */
  path: string;
  /** Its installation, its packages and the harness. */
  readable: string[];
  env: Record<string, string>;
}

/** The first one on the PATH. Windows' own `python` may only open its store, so that comes last. */
function program(): string | undefined {
  const found = onPath(NAMES);
  return found.find((path) => !path.includes("WindowsApps")) ?? found[0];
}

/** How this user starts Python. */
export function pythonCommand(): string {
  return basename(program() ?? NAMES[0], ".exe");
}

async function locate(): Promise<Python> {
  const found = program(), name = pythonCommand();
  if (!found) throw new UsageError(`There is no ${name} on the PATH. ${INSTALL}`);
  // It imports nothing that a file in the user's folder could stand in for.
  const script = "import sys; print('\\n'.join(['%d %d' % sys.version_info[:2], sys.executable, " +
    "sys.prefix, getattr(sys, 'base_prefix', '')] + [path for path in sys.path if path]))";
  const said = await run(found, ["-c", script], { cwd: USER_FOLDER, env: ENV });
  const [version, path, prefix, base, ...modules] = said.stdout.trim().split(/\r?\n/);
  if (!said.ok || !path) {
    throw new UsageError(`${name} did not start. ${INSTALL}\n${said.stderr}`.trim());
  }
  const [major, minor] = version.split(" ").map(Number);
  if ((major - OLDEST[0] || minor - OLDEST[1]) < 0) {
    throw new UsageError(`${name} is version ${major}.${minor}, which is too old. ${INSTALL}`);
  }
  return {
    path,
    readable: [path, ...[prefix, base].flatMap(installedUnder), ...modules, scriptPath(".")],
    // Packages that were installed for this user are found without the home folder.
    env: { ...ENV, PYTHONPATH: modules.join(WINDOWS ? ";" : ":") },
  };
}

let located: Promise<Python> | undefined;

/** Throws `UsageError` if there is none that will do. */
export function findPython(): Promise<Python> {
  return located ??= locate();
}
