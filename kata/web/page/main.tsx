/** @jsxImportSource npm:preact@11.3.0 */
/** Chooses the screen by the address, and shows what went wrong. */
import { HomeScreen } from "./home/home.tsx";
import { ImportScreen, LessonScreen } from "./home/articles.tsx";
import { navigate, useEvent } from "./hooks.ts";
import { KataScreen } from "./kata/kata.tsx";
import { render, useState, type View } from "./packages.ts";
import { Button, Notice } from "./parts.tsx";

const STOPPED =
  "The server has stopped. Run “kata open” again. Until then, this browser keeps what you type.";

function screenAt(path: string): View {
  const [, screen, name] = path.split("/");
  if (screen === "kata") return <KataScreen key={name} id={name} />;
  if (screen === "learn") return <LessonScreen key={name} pattern={name} />;
  return screen === "import" ? <ImportScreen /> : <HomeScreen />;
}

function App(): View {
  const [, setAddress] = useState(location.href), [isOffline, setOffline] = useState(false);
  const [error, setError] = useState("");
  useEvent("popstate", () => setAddress(location.href));
  useEvent("connected", () => setOffline(false));
  useEvent("disconnected", () => setOffline(true));
  useEvent("unhandledrejection", (event: PromiseRejectionEvent) => {
    event.preventDefault();
    setError(event.reason.message);
  });
  useEvent("click", (event: MouseEvent) => {
    const target = event.target as Element,
      link = target.closest<HTMLAnchorElement>("a[href^='/']");
    if (target.closest("a, button")) setError("");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(link.href);
  });
  return (
    <>
      <Notice tone="bad">{isOffline && STOPPED}</Notice>
      {screenAt(location.pathname)}
      <div class="toast" hidden={!error}>
        <Notice tone="bad">{error}</Notice>
        <Button text="Close" onClick={() => setError("")} />
      </div>
    </>
  );
}

render(<App />, document.body);
