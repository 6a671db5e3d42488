/** The end of `judge`, `stress`, `submit` and a mock, for a person and as JSON. */
import { count, grouped, oneLine } from "@shared/authoring/text/text.ts";
import type { Judged } from "../actions/common/judging.ts";
import type { Report } from "../judge/report.ts";
import { duration } from "../system/amounts.ts";
import { later } from "../system/lazy.ts";
import { KATA } from "../system/paths.ts";
import { dim, flattened, green, type Lines, print, red, yellow } from "../system/terminal.ts";

function summary(report: Report): [mark: string, text: string] {
  const { verdict, cases, passed, checked } = report;
  if (verdict === "too-slow") {
    const right = checked > 0 ? `right on ${count(checked, "case")}, but its` : "its";
    return [red("✗ too-slow"), `${right} time grows too fast`];
  }
  if (verdict !== "accepted") {
    const doubt = "failed, but the statement may rule out this input or allow this answer";
    if (report.doubtful) return [yellow(`? doubtful ${verdict}`), doubt];
    const where = cases.length > 0 ? oneLine(cases.at(-1)!.name, 40) : "while loading";
    const after = passed > 0 ? `, after ${count(passed, "case")} passed` : "";
    return [red(`✗ ${verdict}`), `failed ${where}${after}`];
  }
  if (report.examplesOnly) {
    const mark = yellow("? unchecked");
    if (report.skipped > 0) return [mark, "the second solution answered too few inputs"];
    // Only a problem that makes inputs can have run more cases than it checked.
    const more = passed > checked ? "use --against <file>" : "add a generator with stress";
    return [mark, `only the examples' answers were checked. For more, ${more}`];
  }
  const answers = checked < passed ? ` (${grouped(checked)} with a known answer)` : "";
  const slowest = duration(cases.reduce((most, { ms }) => Math.max(most, ms), 0));
  return [green("✓ accepted"), `${count(passed, "case")}${answers}, slowest ${slowest}`];
}

export function headline(report: Report): string {
  const [mark, text] = summary(report);
  return `${mark}  ${report.problem}: ${text}`;
}

export function verdictHeadline({ report, isMock }: Judged): string {
  if (!isMock || report.verdict !== "accepted") return headline(report);
  return `${green("✓ samples")}  ${report.passed} passed. For the verdict: ${KATA} mock --end`;
}

export function adviceLines({ report: { problem: id }, advice, pass }: Judged): string[] {
  return !pass ? advice : flattened([
    `Due again ${pass.due}.`,
    pass.isInCatalogue && `  Model solution: ${KATA} hint ${id} --editorial`,
    pass.isInCatalogue && `  Share yours:    ${KATA} submit ${id}`,
    `  Next kata:      ${KATA} start`,
  ]);
}

export const exitCode = ({ report }: Judged): number => report.verdict === "accepted" ? 0 : 1;

/** Most passes have none, and so never load the code that draws. */
async function detailLines(judged: Judged): Promise<Lines> {
  const { report, report: { verdict, followUp, notes }, file } = judged;
  if (verdict === "accepted" && !followUp && notes.length === 0) return [];
  const text = await later<typeof import("./report_text.ts")>("./report_text.ts", import.meta);
  return [text.details(report, file), text.sceneLines(judged), text.pasteLines(judged)];
}

export async function printVerdict(judged: Judged, isHeadlineShown?: boolean): Promise<void> {
  const { replay, trace } = judged;
  const parts = [
    await detailLines(judged),
    [replay && `${dim("Replay:")} ${replay}`, trace && `${dim("Step through:")} ${trace}`],
    adviceLines(judged),
  ].map(flattened).filter((part) => part.length > 0);
  print(!isHeadlineShown && verdictHeadline(judged), parts.map((part) => ["", part]));
}

export function verdictJson({ report, file, replay, test }: Judged): object {
  return {
    ...report,
    verdict: report.examplesOnly ? "unchecked" : report.verdict,
    error: report.error && { ...report.error, file: file ?? null },
    replay: replay ?? null,
    test: test ?? null,
  };
}
