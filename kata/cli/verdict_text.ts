/** The progress and the end of `judge`, `stress`, `submit` and a mock, for a person and as JSON. */
import { sceneToText } from "@shared/authoring/drawing/scene_text.ts";
import { grouped } from "@shared/authoring/text/text.ts";
import type { Judged, JudgingEvents } from "../actions/common/judging.ts";
import { KATA } from "../system/paths.ts";
import { dim, green, note, print, progress, screenSize, useColour } from "../system/terminal.ts";
import { details, headline } from "./report_text.ts";

export const TERMINAL_EVENTS: JudgingEvents = {
  warn: note,
  onProgress: (stage, passed) => progress(`Judging: ${stage}, ${grouped(passed)} passed`),
};

export function verdictHeadline({ report, isMock }: Judged): string {
  if (!isMock || report.verdict !== "accepted") return headline(report);
  return `${green("✓ samples")}  ${report.passed} passed. For the verdict: ${KATA} mock --end`;
}

/** Why the expected answer is right. */
export function sceneLines({ scene }: Judged): string[] {
  const options = { width: screenSize().columns - 2, height: 16, colour: useColour };
  const lines = scene ? sceneToText(scene, options) : [];
  return lines.length === 0 ? [] : ["", ...lines.map((line) => `  ${line}`.trimEnd())];
}

/** Flush left and never cut, so that it can be copied as it stands. */
export function pasteLines({ test, testFile }: Judged): string[] {
  return test ? ["", dim(`To paste into ${testFile}:`), ...test.trimEnd().split("\n")] : [];
}

export function adviceLines({ report: { problem: id }, advice, pass }: Judged): string[] {
  if (!pass) return advice;
  return [
    `Due again ${pass.due}.`,
    ...pass.isInCatalogue
      ? [
        `  Model solution: ${KATA} hint ${id} --editorial`,
        `  Share yours:    ${KATA} submit ${id}`,
      ]
      : [],
    `  Next kata:      ${KATA} start`,
  ];
}

export const exitCode = ({ report }: Judged): number => report.verdict === "accepted" ? 0 : 1;

export function printVerdict(
  judged: Judged,
  { headlineShown, replayed }: { headlineShown?: boolean; replayed?: boolean } = {},
): void {
  const { report, file, replay, trace } = judged;
  if (!headlineShown) print(verdictHeadline(judged));
  const lines = [...details(report, file), ...sceneLines(judged), ...pasteLines(judged)];
  if (replay && !replayed) lines.push("", `${dim("Replay:")} ${replay}`);
  if (trace) lines.push(...replayed ? [""] : [], `${dim("Step through:")} ${trace}`);
  for (const part of [lines, adviceLines(judged)]) if (part.length > 0) print("", ...part);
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
