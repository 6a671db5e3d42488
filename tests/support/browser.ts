/** A headless browser with one tab, driven over its DevTools protocol. */
import { join, toFileUrl } from "@std/path";
import { until } from "./project.ts";
import { browserProgram } from "./toolchains.ts";

/** `folder` is scratch space. `errors` has each exception, blocked resource and network request. */
export async function openBrowser(folder: string) {
  const profile = join(folder, "browser"), errors: string[] = [];
  const child = new Deno.Command(browserProgram(), {
    args: [
      ...["--headless", "--no-sandbox", "--disable-gpu", "--no-first-run"],
      ...["--disable-background-networking", "--disable-component-update"],
      ...["--remote-debugging-port=0", `--user-data-dir=${profile}`, "about:blank"],
    ],
    stdout: "null",
    stderr: "null",
  }).spawn();
  let address: string[] = [];
  await until(async () => {
    address = (await Deno.readTextFile(join(profile, "DevToolsActivePort")).catch(() => "")).split(
      "\n",
    );
    return address[1];
  }, () => "the browser");
  const socket = new WebSocket(`ws://127.0.0.1:${address[0]}${address[1]}`);
  await new Promise((opened) => socket.onopen = opened);
  const closed = new Promise((done) => socket.onclose = done);

  // deno-lint-ignore no-explicit-any
  const waiting: ((result: any) => void)[] = [];
  socket.onmessage = ({ data }) => {
    const { id, result, method, params } = JSON.parse(data);
    waiting[id]?.(result);
    const isRequest = method === "Network.requestWillBeSent" && params.type !== "Document";
    if (isRequest || /exceptionThrown|Log.entryAdded/.test(method)) errors.push(data);
  };
  const ask = (method: string, params = {}, sessionId?: string) =>
    // deno-lint-ignore no-explicit-any
    new Promise<any>((resolve) =>
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params, sessionId }))
    );
  const { targetId } = await ask("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await ask("Target.attachToTarget", { targetId, flatten: true });
  const send = (method: string, params = {}) => ask(method, params, sessionId);
  for (const domain of ["Runtime", "Log", "Network"]) await send(`${domain}.enable`);
  const value = async (expression: string) =>
    (await send("Runtime.evaluate", { expression, returnByValue: true }))?.result.value;

  return {
    errors,
    send,
    value,
    async open(file: string) {
      const url = toFileUrl(file).href;
      await send("Page.navigate", { url });
      const isLoaded = `location.href === ${
        JSON.stringify(url)
      } && document.readyState === "complete"`;
      await until(() => value(isLoaded), () => url);
    },
    async press(...keys: string[]) {
      for (const key of keys) await send("Input.dispatchKeyEvent", { type: "keyDown", key });
    },
    /** Of the elements that match, and are not hidden. */
    texts: (selector: string): Promise<string[]> =>
      value(`[...document.querySelectorAll(${JSON.stringify(selector)})]
        .filter((part) => part.checkVisibility()).map((part) => part.textContent)`),
    async [Symbol.asyncDispose]() {
      ask("Browser.close");
      await Promise.all([child.status, closed]);
    },
  };
}
