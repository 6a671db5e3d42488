import { editorial, nextHint, seenHints } from "../../actions/hint.ts";
import type { LanguageInfo } from "../../languages/language.ts";
import { KATA } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";
import { hintLines, modelSolutionLines } from "../hint_text.ts";
import { markdown } from "../layout.ts";

export async function run(
  id: string,
  options: { editorial?: boolean; seen?: boolean; lang?: LanguageInfo },
): Promise<void> {
  if (options.editorial) {
    const whole = await editorial(id, options.lang);
    return print(...markdown(whole.text), "", ...modelSolutionLines(whole));
  }
  if (options.seen) {
    const hints = seenHints(id);
    if (hints.seen.length === 0) return print(`You have had no hints. For one: ${KATA} hint ${id}`);
    return print(...hints.seen.flatMap((_, i) => ["", ...hintLines(hints, i + 1)]).slice(1));
  }
  const hints = nextHint(id);
  print(...hintLines(hints));
  if (hints.seen.length === hints.total) {
    print("", `That is the last hint. The whole answer: ${KATA} hint ${id} --editorial`);
  }
}
