/** What other processes use: read from /proc on Linux, and from `ps` elsewhere. Windows has neither. */

export interface Usage {
  cpuMs: number;
  /** Resident memory. */
  mb: number;
}

export const HAS_PROC = Deno.build.os === "linux";

/** /proc counts time in hundredths of a second. */
const TICK_MS = 10;

function procFile(pid: number, name: string): string {
  try {
    return Deno.readTextFileSync(`/proc/${pid}/${name}`);
  } catch {
    return ""; // The process has ended.
  }
}

/** The fields after the program's name, which may hold spaces. */
function statOf(pid: number): number[] {
  const text = procFile(pid, "stat");
  return text.slice(text.lastIndexOf(")") + 2).split(" ").map(Number);
}

function statusMb(pid: number, field: string): number {
  return Number(procFile(pid, "status").split(`${field}:`)[1]?.match(/\d+/)?.[0] ?? 0) / 1024;
}

/** The most memory that one process has held, or 0 where the system does not say. */
export function peakMbOf(pid: number): number {
  return HAS_PROC ? statusMb(pid, "VmHWM") : 0;
}

/** Adds up one group's rows of `ps -o pgid=,rss=,time=`. A time is like 1:02.50 or 1-00:01:02. */
function usageInTable(table: string, group: number): Usage | undefined {
  const rows = table.split("\n").map((row) => row.trim().split(/\s+/))
    .filter(([id]) => Number(id) === group);
  if (rows.length === 0) return undefined;
  const usage = { cpuMs: 0, mb: 0 };
  for (const [, kb, time] of rows) {
    const [seconds, minutes = 0, hours = 0, days = 0] = time.split(/[-:]/).map(Number).reverse();
    usage.cpuMs += 1000 * (seconds + 60 * (minutes + 60 * (hours + 24 * days)));
    usage.mb += Number(kb) / 1024;
  }
  return usage;
}

function usageByPs(group: number): Usage | undefined {
  try {
    const args = ["-A", "-o", "pgid=", "-o", "rss=", "-o", "time="];
    const { stdout } = new Deno.Command("ps", { args }).outputSync();
    return usageInTable(new TextDecoder().decode(stdout), group);
  } catch {
    return undefined;
  }
}

/** Listing every process is slow, so a group's members are looked for only this often. */
const SEARCH_MS = 250;

/** Returns a function that measures the process group which this process leads. */
export function groupMeter(leader: number): () => Usage | undefined {
  if (!HAS_PROC) return () => usageByPs(leader);
  let members = [leader], searchedAt = performance.now();
  return () => {
    if (performance.now() - searchedAt > SEARCH_MS) {
      members = [...Deno.readDirSync("/proc")].map(({ name }) => Number(name))
        .filter((pid) => pid > 0 && statOf(pid)[2] === leader);
      searchedAt = performance.now();
    }
    const usage = { cpuMs: 0, mb: 0 };
    for (const pid of members) {
      // Its own user and system time, and those of its children that have ended.
      for (const ticks of statOf(pid).slice(11, 15)) usage.cpuMs += TICK_MS * ticks;
      usage.mb += statusMb(pid, "VmRSS");
    }
    return usage;
  };
}
