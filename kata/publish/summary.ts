/** The report of `check-pr` and `rejudge`, for a job's log and for its Markdown summary. */
import { count, excerpt, oneLine } from "@shared/authoring/text/text.ts";
import { fullSizeMs, type Report } from "../judge/report.ts";
import { duration, factor } from "../system/amounts.ts";

/** The result for one file. Every string in it may be an author's. */
export interface Finding {
  path: string;
  ok: boolean;
  outcome: string;
  /** Labelled blocks of text. */
  blocks?: [label: string, text: string][];
}

export interface Findings {
  title: string;
  findings: Finding[];
}

export function findingOf(path: string, report: Report, reference?: Report): Finding {
  const { verdict, counterexample, error, mistake, growth } = report;
  if (verdict === "accepted") {
    const ms = fullSizeMs(report);
    const against = reference ? `, ${factor(ms / fullSizeMs(reference))} the reference's time` : "";
    return {
      path,
      ok: true,
      outcome: `accepted: ${duration(ms)} on the full-size cases${against}`,
    };
  }
  const blocks: [string, string][] = growth
    ? [["growth", growth]]
    : counterexample
    ? Object.entries(counterexample)
    : [["error", error?.message ?? ""]];
  if (mistake) blocks.push(["likely mistake", mistake]);
  return {
    path,
    ok: false,
    outcome: verdict + (error?.line ? ` at line ${error.line}` : ""),
    blocks,
  };
}

/** "3 submissions: 1 failing". */
export function score(findings: Finding[]): string {
  return `${count(findings.length, "submission")}: ${
    findings.filter(({ ok }) => !ok).length
  } failing`;
}

/** Inline code, which Markdown, HTML and @mentions all leave alone. */
function code(text: string): string {
  const line = oneLine(text, 200), ticks = fenceFor(line, 1);
  return `${ticks} ${line} ${ticks}`;
}

function fenceFor(text: string, least: number): string {
  return "`".repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));
}

export function toMarkdown(title: string, findings: Finding[]): string {
  const parts = findings.map(({ path, ok, outcome, blocks = [] }) => [
    `${ok ? "✅" : "❌"} ${code(path)} ${outcome}`,
    ...blocks.map(([label, text]) => {
      const body = excerpt(text, 200, 30).join("\n"), fence = fenceFor(body, 3);
      return `${label}:\n\n${fence}text\n${body}\n${fence}`;
    }),
  ]);
  return `${[`## ${title}`, ...parts.flat()].join("\n\n")}\n\n`;
}

/** GitHub's runner obeys `::name::` and `##[name]` in a job's output. */
function defused(line: string): string {
  return line.replace(/:(?=:)/g, ": ").replaceAll("##[", "## [");
}

export function toLog(title: string, findings: Finding[]): string[] {
  const lines = findings.flatMap(({ path, ok, outcome, blocks = [] }) => [
    `${ok ? "✓" : "✗"} ${oneLine(path, 200)} ${outcome}`,
    ...blocks.flatMap(([label, text]) =>
      excerpt(text, 200, 12).map((line, i) => `    ${(i === 0 ? label : "").padEnd(9)} ${line}`)
    ),
  ]);
  return [...lines, title].map(defused);
}
