/** How a terminal hears from a judge that is running. */
import { grouped } from "@shared/authoring/text/text.ts";
import type { JudgingEvents } from "../actions/common/judging.ts";
import { note, progress } from "../system/terminal.ts";

export const TERMINAL_EVENTS: JudgingEvents = {
  warn: note,
  onProgress: (stage, passed) => progress(`Judging: ${stage}, ${grouped(passed)} passed`),
};
