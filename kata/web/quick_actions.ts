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
import { checkedId } from "../catalogue/problems.ts";
import { readSets } from "../catalogue/sets.ts";
import { languageOfFile, LANGUAGES, loadLanguage } from "../languages/languages.ts";
import { usualLanguage } from "../practice/language_choice.ts";
import { readProgress } from "../practice/progress.ts";
import { byTrack, trackProgress } from "../practice/standing.ts";
import { textOf } from "../system/files.ts";
import { keepVersion, syncFile } from "./editing.ts";
import { kataOf, type KataRequest, languageOf } from "./protocol.ts";
import { sceneHtml } from "./scene_html.ts";

async function standing({ id }: KataRequest) {
  const mock = await mockStatus(), kata = listKatas().katas.find((kata) => kata.id === id)!;
  return { ...kata, mock: mock?.id === id ? mock : undefined, handle: readProgress().handle };
}

export const QUICK_ACTIONS = {
  syncFile,
  keepVersion,
  standing,
  dropPlan,

  makePlan({ until, hours, set }: Record<string, string>) {
    return makePlan({ until, hours: Number(hours), set });
  },

  async home() {
    const { katas, next } = listKatas(), tracks = byTrack(katas), { days, mocks } = stats();
    return {
      languages: LANGUAGES,
      usual: usualLanguage().id,
      next,
      days,
      mocks,
      today: dayOf(new Date()),
      tracks: trackProgress(katas).map((track) => ({ ...track, katas: tracks.get(track.name)! })),
      sets: Object.entries(readSets()).map(([id, { title }]) => ({ id, name: title })),
      lessons: lessons().map(({ pattern, title }) => ({ pattern, title })),
      plan: planStatus(),
      mock: await mockStatus(),
    };
  },

  async start(request: KataRequest) {
    const started = (await start(await kataOf(request)))!;
    const samples = (await drawSamples(started.id))
      .map(({ input, scene }) => ({ input, picture: sceneHtml(scene) }));
    const canTrace = "trace" in await loadLanguage(started.language);
    return {
      ...started,
      languages: LANGUAGES,
      samples,
      canTrace,
      standing: await standing(started),
    };
  },

  lesson({ pattern, lang }: { pattern: string; lang?: string }) {
    const language = languageOf(lang) ?? usualLanguage();
    return { ...lesson(pattern, language), language, languages: LANGUAGES };
  },

  async hints({ id, more }: { id: string; more?: boolean }) {
    return (more ? nextHint : seenHints)(await checkedId(id));
  },

  async editorial(request: KataRequest) {
    const { id, lang } = await kataOf(request);
    return await editorial(id, lang);
  },

  async history({ id }: KataRequest) {
    return history(await checkedId(id)).map((round) => ({
      ...round,
      language: languageOfFile(round.files[0])!,
      source: textOf(round.files[0]) ?? "",
    }));
  },
};
