/** The end of `check-pr` and `rejudge`. */
import { type Findings, toLog, toMarkdown } from "../publish/summary.ts";
import { userPath } from "../system/paths.ts";
import { print } from "../system/terminal.ts";

export interface FindingsOptions {
  summary?: string;
  json?: boolean;
}

/** Prints the findings, appends them to the summary file if there is one, and returns the exit code. */
export function conclude(
  { title, findings }: Findings,
  { summary, json }: FindingsOptions,
): number {
  print(...(json ? [JSON.stringify({ title, findings })] : toLog(title, findings)));
  if (summary !== undefined) {
    Deno.writeTextFileSync(userPath(summary), toMarkdown(title, findings), { append: true });
  }
  return findings.every(({ ok }) => ok) ? 0 : 1;
}
