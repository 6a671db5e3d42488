/** The end of `check-pr` and `rejudge`. */
import { type Finding, toLog, toMarkdown } from "../publish/summary.ts";
import { userPath } from "../system/paths.ts";
import { print } from "../system/terminal.ts";

/** Prints the findings, appends them to the summary file if there is one, and returns the exit code. */
export function conclude(
  title: string,
  findings: Finding[],
  { summary, json }: { summary?: string; json?: boolean },
): number {
  print(...(json ? [JSON.stringify({ title, findings })] : toLog(title, findings)));
  if (summary !== undefined) {
    Deno.writeTextFileSync(userPath(summary), toMarkdown(title, findings), { append: true });
  }
  return findings.every(({ ok }) => ok) ? 0 : 1;
}
