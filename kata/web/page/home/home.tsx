/** @jsxImportSource npm:preact@11.3.0 */
/** What to do next, and every kata by its track. */
import type { Standing } from "../../../practice/standing.ts";
import { call } from "../connection.ts";
import { navigate, useEvent, useLoaded, useParameter } from "../hooks.ts";
import type { View } from "../packages.ts";
import { Difficulty, Empty, Header, KataLink, Pending } from "../parts.tsx";
import { Calendar, Card, Due, type Home, Lessons, Mock, Plan } from "./cards.tsx";

function NextUp({ next, tracks, mock }: Home): View {
  const [lang] = useParameter("lang"), address = `/kata/${next?.id}${lang && `?lang=${lang}`}`;
  const passed = tracks.reduce((sum, track) => sum + track.passed, 0);
  const total = tracks.reduce((sum, track) => sum + track.total, 0);
  const verb = next?.state === "due" ? "Redo" : next?.state === "new" ? "Start" : "Continue";
  return (
    <section class="card next">
      <div>
        <h2 class="caption">{mock ? "Your mock interview is running" : "Next up"}</h2>
        <h1>{next?.title ?? "Every kata is passed, and none is due"}</h1>
        {next && <Difficulty {...next} />}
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
  const [query, setQuery] = useParameter("q"), [set, setSet] = useParameter("set");
  useEvent("keydown", (event: KeyboardEvent) => {
    if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    document.querySelector<HTMLElement>("[type=search]")!.focus();
  });
  const isShown = (kata: Standing): boolean =>
    matches(kata, query) && (!set || kata.sets.includes(set));
  const first = tracks.flatMap(({ katas }) => katas).find(isShown);
  const cards = tracks.filter(({ katas }) => katas.some(isShown)).map((
    { name, passed, total, katas },
  ) => (
    <Card key={name} title={name} note={`${passed} / ${total}`} share={passed / total}>
      <div class="katas">
        {katas.filter(isShown).map((kata) => <KataLink key={kata.id} {...kata} />)}
      </div>
    </Card>
  ));
  return (
    <div class="tracks column">
      <div class="row">
        <input
          type="search"
          aria-label="Search"
          placeholder="Press / to search by name, topic or LeetCode number"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && first && navigate(`/kata/${first.id}`)}
        />
        {[{ id: "", name: "All" }, ...sets].map(({ id, name }) => (
          <button
            type="button"
            key={id}
            aria-pressed={id === set}
            onClick={() => setSet(id)}
          >
            {name}
          </button>
        ))}
      </div>
      {first
        ? cards
        : <Empty title="No kata matches" text="If you have its statement, import it." />}
    </div>
  );
}

export function HomeScreen(): View {
  const loaded = useLoaded(() => call("home")), home = loaded.value;
  useEvent("focus", ({ target }) => target === document.defaultView && loaded.reload());
  return (
    <>
      <Header>
        <a class="button" href="/import">Import a problem</a>
      </Header>
      {!home ? Pending(loaded) : (
        <main class="home">
          <NextUp {...home} />
          <aside>
            <Due {...home} />
            <Plan {...home} onChange={loaded.reload} />
            <Calendar {...home} />
            <Mock {...home} />
            <Lessons {...home} />
          </aside>
          <Tracks {...home} />
        </main>
      )}
    </>
  );
}
