/** @jsxImportSource npm:preact@11.3.0 */
/** What to do next, and every kata by its track. */
import type { Standing } from "../../../practice/standing.ts";
import { call } from "../connection.ts";
import type { View } from "../packages.ts";
import { Choice, Empty, KataLink, Page, type Screen } from "../parts.tsx";
import { parameter, redraw, setParameter } from "../state.ts";
import { Calendar, Card, Due, type Home, Lessons, Mock, Plan } from "./cards.tsx";

function NextUp({ next, tracks, mock }: Home): View {
  const address = `/kata/${next?.id}?lang=${parameter("lang")}`;
  const passed = tracks.reduce((sum, track) => sum + track.passed, 0);
  const total = tracks.reduce((sum, track) => sum + track.total, 0);
  const verb = next?.state === "due" ? "Redo" : next?.state === "new" ? "Start" : "Continue";
  return (
    <section class="card next row">
      <div class="grow">
        <h2 class="caption">{mock ? "Your mock interview is running" : "Next up"}</h2>
        <h1>{next?.title ?? "Every kata is passed, and none is due"}</h1>
        <small class={next?.difficulty ?? ""}>{next?.difficulty}</small>
      </div>
      <p>
        <b>{passed}</b> of {total} passed<progress value={passed} max={total} />
      </p>
      {next && <a class="button primary" href={address}>{verb}</a>}
    </section>
  );
}

function matches(
  { id, title, track, slug, leetcode, difficulty }: Standing,
  query: string,
): boolean {
  const text = [id, title, track, slug, difficulty].join(" ").toLowerCase();
  return query.toLowerCase().replace(/^\S*\/problems\/([^/]+).*/, "$1").split(/\s+/)
    .every((word) => text.includes(word) || word === String(leetcode));
}

function Tracks({ tracks, sets }: Home): View {
  const query = parameter("q"), set = parameter("set") || "all";
  const isShown = (kata: Standing): boolean =>
    matches(kata, query) && (set === "all" || kata.sets.includes(set));
  const first = tracks.flatMap(({ katas }) => katas).find(isShown);
  const cards = tracks.map(({ name, passed, total, katas }) =>
    katas.some(isShown) && (
      <Card key={name} title={name} note={`${passed} / ${total}`} share={passed / total}>
        <div class="katas">{katas.filter(isShown).map(KataLink)}</div>
      </Card>
    )
  );
  return (
    <div class="tracks column">
      <div class="row">
        <input
          type="search"
          class="grow"
          aria-label="Search"
          placeholder="Press / to search by name, topic or LeetCode number"
          value={query}
          onInput={(event) => setParameter("q", event.currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && first && location.assign(`/kata/${first.id}`)}
        />
        <Choice name="set" options={sets} />
      </div>
      {cards}
      {!first && <Empty title="No kata matches" text="If you have its statement, import it." />}
    </div>
  );
}

export async function homeScreen(): Promise<Screen> {
  let home = await call("home");
  async function refresh(): Promise<void> {
    home = await call("home");
    redraw();
  }
  addEventListener("focus", refresh);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    document.querySelector<HTMLElement>("[type=search]")!.focus();
  });
  return () => (
    <Page controls={<a class="button" href="/import">Import a problem</a>}>
      <main class="home column">
        <NextUp {...home} />
        <aside class="side-by-side">
          <Due {...home} />
          <Plan {...home} onChange={refresh} />
          <Calendar {...home} />
          <Mock {...home} />
        </aside>
        <Tracks {...home} />
        <Lessons {...home} />
      </main>
    </Page>
  );
}
