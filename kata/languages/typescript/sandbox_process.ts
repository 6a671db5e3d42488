/** Starts a sandbox process, with the flags that confine it. */
import { join } from "@std/path";
import { importAll } from "@shared/authoring/loading/entry.ts";
import { packagesFor } from "@shared/authoring/loading/preloads.ts";
import type { Sources } from "@shared/authoring/loading/sources.ts";
import { HarnessProcess } from "../../runners/harness_process.ts";
import { UsageError } from "../../system/errors.ts";
import { ROOT, WINDOWS } from "../../system/paths.ts";
import { heapMb, MEMORY_LIMIT_MB, overMemory } from "./child/protocol.ts";

const CHILD = join("kata", "languages", "typescript", "child");
/** Maps "@shared/", and the parser that the loader needs. */
export const SOLUTION_IMPORT_MAP = join(ROOT, CHILD, "import_map.json");
const HEAP_FULL = /Fatal (JavaScript|process) (out of memory|invalid size)/;
/** Deno needs these to find its cache. The solution cannot read them. */
const PASSED_ON = [
  ...["DENO_DIR", "HOME", "XDG_CACHE_HOME", "NPM_CONFIG_REGISTRY"],
  ...["LOCALAPPDATA", "USERPROFILE", "SystemRoot"],
];

/**
 * The flags of a process that may read `shared/` and this path, and do nothing else. Commas split
 * the list and cannot be escaped, so the path starts from the root, whose name may have one.
 */
export function confinement(path: string): string[] {
  return [
    ...["--no-config", "--no-lock", "--no-prompt", "--no-remote", "--cached-only"],
    `--import-map=${SOLUTION_IMPORT_MAP}`,
    `--allow-read=shared,${path}`,
  ];
}

/** A confined process cannot download, so the preloaded packages are put in Deno's cache for it. */
export async function fetchPackages({ texts }: Sources): Promise<void> {
  await importAll(packagesFor(Object.values(texts))).catch((error) => {
    throw new UsageError(
      `The first use of LeetCode's preloaded packages needs the npm registry: ${error.message}`,
    );
  });
}

/** Gives a command a stack of 64 MB where the system allows, and then adds the word "deep" to it. */
function withStack(command: string[]): string[] {
  const script = 'ulimit -s 65500 2>/dev/null && exec "$@" deep; exec "$@"';
  return WINDOWS ? command : ["/bin/sh", "-c", script, "sh", ...command];
}

function start(memoryMb: number): HarnessProcess {
  const env: Record<string, string> = {
    NO_COLOR: "1",
    DENO_NO_UPDATE_CHECK: "1",
    DENO_NO_PACKAGE_JSON: "1",
  };
  for (const name of PASSED_ON) if (Deno.env.has(name)) env[name] = Deno.env.get(name)!;
  return new HarnessProcess({
    command: (marker) =>
      withStack([
        Deno.execPath(),
        "run",
        "--quiet",
        ...confinement(`${CHILD},${join("kata", "runners", "outcome.ts")}`),
        `--v8-flags=--stack-size=60000,--expose-gc,--max-old-space-size=${heapMb(memoryMb)}`,
        join(CHILD, "main.ts"),
        marker,
        String(memoryMb),
      ]),
    cwd: ROOT,
    clearEnv: true,
    env,
    memoryMb,
    watchesItself: true,
    explainDeath: (_, stderr) => HEAP_FULL.test(stderr) ? overMemory(memoryMb) : undefined,
  });
}

let early: HarnessProcess | undefined;

/** Starts a process before it is known what for, so that it is ready by the time the judge is. */
export function startEarly(): void {
  early ??= start(MEMORY_LIMIT_MB);
}

/** A process that has run nothing. */
export function freshProcess(memoryMb: number = MEMORY_LIMIT_MB): HarnessProcess {
  const process = early;
  if (!process || memoryMb !== MEMORY_LIMIT_MB) return start(memoryMb);
  early = undefined;
  return process;
}
