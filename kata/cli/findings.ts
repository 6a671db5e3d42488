/** The report of `check-pr` and `rejudge`, for a job's log and for its Markdown summary. */
import { excerpt, oneLine } from "@shared/authoring/text/text.ts";
import type { Finding, Findings } from "../actions/rejudge.ts";
import { userPath } from "../system/paths.ts";
import { print } from "../system/terminal.ts";

export interface FindingsOptions {
  summary?: string;
  json?: boolean;
}

function fenceFor(text: string, least: number): string {
  return "`".repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));
}

/** The author's text is always code, which Markdown, HTML and @mentions all leave alone. */
function paragraphs({ path, ok, outcome, blocks = [] }: Finding): string[] {
  const name = oneLine(path, 200), ticks = fenceFor(name, 1);
  return [
    `${ok ? "✅" : "❌"} ${ticks} ${name} ${ticks} ${outcome}`,
    ...blocks.map(([label, text]) => {
      const body = excerpt(text, 200, 30).join("\n"), fence = fenceFor(body, 3);
      return `${label}:\n\n${fence}text\n${body}\n${fence}`;
    }),
  ];
}

/** GitHub's runner obeys `::name::` and `##[name]` in a job's output, so those are broken up. */
function logLines({ path, ok, outcome, blocks = [] }: Finding): string[] {
  return [
    `${ok ? "✓" : "✗"} ${oneLine(path, 200)} ${outcome}`,
    ...blocks.flatMap(([label, text]) =>
      excerpt(text, 200, 12).map((line, i) => `    ${(i === 0 ? label : "").padEnd(9)} ${line}`)
    ),
  ].map((line) => line.replace(/:(?=:)/g, ": ").replaceAll("##[", "## ["));
}

/** Prints the findings, appends them to the summary file if there is one, and returns the exit code. */
export function conclude(result: Findings, { summary, json }: FindingsOptions): number {
  const { title, findings } = result;
  print(json ? JSON.stringify(result) : [findings.map(logLines), title]);
  if (summary !== undefined) {
    const markdown = [`## ${title}`, ...findings.flatMap(paragraphs), ""].join("\n\n");
    Deno.writeTextFileSync(userPath(summary), markdown, { append: true });
  }
  return findings.every(({ ok }) => ok) ? 0 : 1;
}
