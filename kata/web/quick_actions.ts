/** What the page asks of the server itself. None of these runs a solution. */
import { drawSamples } from "../actions/draw.ts";
import { editorial, nextHint, seenHints } from "../actions/hint.ts";
import { history } from "../actions/history.ts";
import { lesson, lessons } from "../actions/learn.ts";
import { listKatas } from "../actions/list.ts";
import { mockStatus } from "../actions/mock.ts";
import { dropPlan, makePlan, planStatus } from "../actions/plan.ts";
import { start } from "../actions/start.ts";
import { stats } from "../actions/stats.ts";
import { dayOf } from "../catalogue/assignments.ts";
import { readSets } from "../catalogue/sets.ts";
import { languageOfFile, loadLanguage } from "../languages/languages.ts";
import { usualLanguage } from "../practice/language_choice.ts";
import { readProgress } from "../practice/progress.ts";
import { byTrack, trackProgress } from "../practice/standing.ts";
import { textOf } from "../system/files.ts";
import { keepVersion, syncFile } from "./editing.ts";
import type { Kata } from "./protocol.ts";
import { sceneHtml } from "./scene_html.ts";

/** What changes as the learner works on a kata. A mock hides the hints and the earlier rounds. */
async function standing({ id }: Kata) {
  const running = await mockStatus(), mock = running?.id === id ? running : undefined;
  const rounds = (mock ? [] : history(id)).map((round) => ({
    ...round,
    language: languageOfFile(round.files[0])!,
    source: textOf(round.files[0]) ?? "",
  }));
  const kata = listKatas().katas.find((kata) => kata.id === id)!;
  const hints = mock ? undefined : seenHints(id);
  return { ...kata, mock, rounds, hints, handle: readProgress().handle };
}

export const QUICK_ACTIONS = {
  syncFile,
  keepVersion,
  standing,
  dropPlan,
  nextHint: ({ id }: Kata) => nextHint(id),
  editorial: ({ id, lang }: Kata) => editorial(id, lang),

  makePlan(_: Kata, { until, hours, set }: Record<string, string>) {
    return makePlan({ until, hours: Number(hours), set });
  },

  async home() {
    const { katas, next } = listKatas(), tracks = byTrack(katas), { days, mocks } = stats();
    const sets = Object.entries(readSets()).map(([id, { title }]) => ({ id, name: title }));
    return {
      usual: usualLanguage().id,
      next,
      days,
      mocks,
      today: dayOf(new Date()),
      tracks: trackProgress(katas).map((track) => ({ ...track, katas: tracks.get(track.name)! })),
      sets: [{ id: "all", name: "All katas" }, ...sets],
      lessons: lessons().map(({ pattern, title }) => ({ pattern, title })),
      plan: planStatus(),
      mock: await mockStatus(),
    };
  },

  async start(kata: Kata) {
    const started = (await start(kata))!;
    const samples = (await drawSamples(started.id))
      .map(({ input, scene }) => ({ input, picture: sceneHtml(scene).text }));
    const canTrace = "trace" in await loadLanguage(started.language);
    return { ...started, samples, canTrace, standing: await standing(kata) };
  },

  lesson({ lang = usualLanguage() }: Kata, { pattern }: { pattern: string }) {
    return { ...lesson(pattern, lang), language: lang };
  },
};
