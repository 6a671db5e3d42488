/**
 * Confines a program and all that it starts. It reads only the system's programs and the paths that
 * it is given, and writes only to a scratch folder. It has no network and none of the user's
 * environment, and it cannot signal other programs. See confine.pl for Linux.
 */
import { fromFileUrl, isAbsolute, join } from "@std/path";
import { scratchFolder } from "./exit.ts";
import { entriesOf, isFile } from "./files.ts";
import { problemPath } from "./paths.ts";

export interface Access {
  /** Files and folders. One that holds the home folder or `problems/` is left out. */
  readable: string[];
  scratch: string;
}

/** The exit codes of a program that could not be started, or could not load its libraries. */
export const NOT_STARTED = [126, 127];

export interface Command extends Pick<Deno.CommandOptions, "env" | "clearEnv"> {
  command: string[];
}

const PREFIX_PARTS =
  /^(s?bin|lib(32|64|exec)?|include|share|conf|release|opt|Cellar|pyvenv\.cfg|.*-(linux|apple)-.*)$/;
const SETTINGS =
  /^(ld[.-].*|localtime|(java|python|pypy).*|\.java|clang|crypto-policies|debian_version|.*-release)$/;

/** A path that the user cannot reach is of no use to a confined program either. */
function orNone(find: () => string[]): string[] {
  try {
    return find();
  } catch {
    return [];
  }
}

function childrenOf(folder: string, names: RegExp): string[] {
  return orNone(() => entriesOf(folder).map(({ name }) => name))
    .filter((name) => names.test(name)).map((name) => join(folder, name));
}

/** The programs and libraries under a prefix such as `/usr` or `~/.local`, without its data. */
export function installedUnder(prefix: string): string[] {
  return childrenOf(prefix, PREFIX_PARTS);
}

function findSystemPaths(): string[] {
  const prefixes = "/ /usr /usr/local /opt/homebrew /opt/local /home/linuxbrew/.linuxbrew";
  const others = Deno.build.os === "darwin"
    ? "/System/Library /System/Cryptexes /System/Volumes/Preboot /Library/Apple /Library/Developer " +
      "/Library/Frameworks /Library/Java /Applications /private/var/db/dyld /private/var/db/timezone"
    : "/proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu";
  return [
    ...prefixes.split(" ").flatMap(installedUnder),
    ...childrenOf("/etc", SETTINGS),
    ...`${others} /nix/store /dev/zero /dev/random /dev/urandom`.split(" "),
  ];
}

function realPaths(paths: string[]): string[] {
  return [...new Set(paths.flatMap((path) => orNone(() => [Deno.realPathSync(path)])))];
}

/** Later rules win. Each path is a parameter, so none needs quoting. */
function macProfile(readable: number): string {
  const paths = Array.from({ length: readable }, (_, i) => `(subpath (param "READABLE_${i}"))`);
  return `(version 1) (allow default)
    (deny network* file-read-data file-write* file-link signal mach-lookup mach-priv* ipc-sysv*)
    (deny appleevent-send lsopen job-creation process-info* iokit-open)
    (allow signal process-info* (target same-sandbox))
    (allow mach-lookup (global-name-prefix "com.apple.system.opendirectoryd."))
    (allow file-read-data (literal "/") (subpath "/dev/fd") ${paths.join(" ")})
    (allow file-read-data file-write* (subpath (param "SCRATCH")) (literal "/dev/null"))
    (deny file-write-create (vnode-type SYMLINK))`;
}

let systemPaths: string[] | undefined;

function wrap({ command, env }: Command, access: Access): Command {
  const home = Deno.env.get("HOME") || "/root", scratch = Deno.realPathSync(access.scratch);
  const hidden = realPaths([home, join(home, ".local", "share"), problemPath("")]);
  // A toolchain outside the usual places may need this to find its own libraries.
  const libraries = Deno.env.get("LD_LIBRARY_PATH")?.split(":").filter(isAbsolute) ?? [];
  const readable = [
    ...realPaths([...access.readable, ...libraries]),
    ...systemPaths ??= realPaths(findSystemPaths()),
  ]
    .filter((path) => !hidden.some((folder) => `${folder}/`.startsWith(`${path}/`)));
  const launcher = Deno.build.os === "darwin"
    ? [
      ...["/usr/bin/sandbox-exec", "-p", macProfile(readable.length), "-D", `SCRATCH=${scratch}`],
      ...readable.flatMap((path, i) => ["-D", `READABLE_${i}=${path}`]),
    ]
    : [
      "/usr/bin/perl",
      fromFileUrl(import.meta.resolve("./confine.pl")),
      scratch,
      ...readable,
      "--",
    ];
  const PATH = readable.filter((path) => path.endsWith("/bin")).join(":");
  return {
    command: [...launcher, ...command],
    env: {
      ...env,
      PATH,
      LD_LIBRARY_PATH: libraries.join(":"),
      HOME: scratch,
      TMPDIR: scratch,
      PERL_BADLANG: "0",
    },
    clearEnv: true,
  };
}

/** Runs a shell that may write to its scratch folder, and must be refused a file outside it. */
function probe(): string {
  if (Deno.build.os === "windows") return "Windows has no way to confine it, but WSL has";
  using scratch = scratchFolder(), outside = scratchFolder();
  const file = join(outside.path, "file");
  Deno.writeTextFileSync(file, "text\n");
  const script = 'echo >"$HOME/file" && ! (read line <"$1" || echo >"$1")';
  const { command: [program, ...args], ...options } = wrap(
    { command: ["/bin/sh", "-c", `${script} 2>/dev/null`, "sh", file] },
    { readable: [], scratch: scratch.path },
  );
  if (!isFile(program)) return `There is no ${program}`;
  const { success, stderr } = new Deno.Command(program, { args, ...options }).outputSync();
  return success ? "" : new TextDecoder().decode(stderr).trim() || "The confinement does not hold";
}

let probed: string | undefined;

/** Why programs cannot be confined on this system, or "" if they can. */
export function whyUnconfined(): string {
  return probed ??= probe();
}

/** The command that runs this one confined. Where that cannot be done, it runs as it would by hand. */
export function confined(plain: Command, access: Access): Command {
  return whyUnconfined() ? plain : wrap(plain, access);
}
