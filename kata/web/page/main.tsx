/** @jsxImportSource npm:preact@11.3.0 */
/** Loads the screen that the address names, and shows what goes wrong. */
import { importScreen, lessonScreen } from "./home/articles.tsx";
import { homeScreen } from "./home/home.tsx";
import { kataScreen } from "./kata/kata.tsx";
import { render, useState, type View } from "./packages.ts";
import { Button, Empty, Notice, Page, type Screen } from "./parts.tsx";
import { onRedraw, redraw } from "./state.ts";

const SCREENS = { kata: kataScreen, learn: lessonScreen, import: importScreen };

const message = (title: string, text?: string): Screen => () => (
  <Page>
    <Empty title={title} text={text} />
  </Page>
);

let error = "", screen = message("Loading…");

function App(): View {
  const [, renew] = useState({});
  onRedraw(() => renew({}));
  return (
    <>
      {screen()}
      <div class="toast row" hidden={!error}>
        <Notice tone="bad">{error}</Notice>
        <Button text="Close" onClick={redraw} />
      </div>
    </>
  );
}

addEventListener("unhandledrejection", ({ reason }) => {
  error = reason.message;
  redraw();
});
// Any button closes the last error.
addEventListener("click", ({ target }) => (target as Element).closest("button") && (error = ""));
render(<App />, document.body);
const [, kind, name] = location.pathname.split("/");
screen = await (SCREENS[kind as keyof typeof SCREENS] ?? homeScreen)(name)
  .catch((failure) => message("This did not load", failure.message));
redraw();
