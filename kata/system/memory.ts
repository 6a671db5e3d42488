/** How much memory another process holds. */

function onLinux(pid: number | string): number {
  try {
    const own = Deno.readTextFileSync(`/proc/${pid}/status`).match(/^VmRSS:\s*(\d+)/m)?.[1];
    const children = Deno.readTextFileSync(`/proc/${pid}/task/${pid}/children`).match(/\d+/g);
    return [...children ?? []].reduce((kb, child) => kb + onLinux(child), Number(own ?? 0));
  } catch {
    return 0; // It has just ended.
  }
}

function byPs(group: number): number {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "rss=", "-g", `${group}`] })
    .outputSync();
  return [...new TextDecoder().decode(stdout).matchAll(/\d+/g)].reduce((kb, [n]) => kb + +n, 0);
}

/** The resident memory of a group's leader and its descendants, in MB. Always 0 on Windows. */
export function residentMb(pid: number): number {
  const { os } = Deno.build;
  return (os === "linux" ? onLinux(pid) : os === "windows" ? 0 : byPs(pid)) / 1024;
}
