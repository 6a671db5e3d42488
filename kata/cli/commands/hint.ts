import type { KataRequest } from "../../actions/common/subject.ts";
import { editorial, nextHint, seenHints } from "../../actions/hint.ts";
import { KATA } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";
import { hintLines, modelSolutionLines } from "../hint_text.ts";
import { markdown } from "../layout.ts";

type Request = KataRequest & { editorial?: boolean; seen?: boolean };

export async function command({ id, lang, ...wanted }: Request): Promise<void> {
  if (wanted.editorial) {
    const whole = await editorial(id, lang);
    return print(markdown(whole.text), "", modelSolutionLines(whole));
  }
  if (wanted.seen) {
    const hints = seenHints(id);
    if (hints.seen.length === 0) return print(`You have had no hints. For one: ${KATA} hint ${id}`);
    return print(hints.seen.map((_, i) => [i > 0 && "", hintLines(hints, i + 1)]));
  }
  const hints = nextHint(id);
  const last = `That is the last hint. The whole answer: ${KATA} hint ${id} --editorial`;
  print(hintLines(hints), hints.seen.length === hints.total && ["", last]);
}
