/** How long the page of `kata open` keeps a person waiting, beside the terminal. It needs Chromium. */
import { join } from "@std/path";
import { referenceFile } from "../../kata/catalogue/problems.ts";
import { table } from "../../kata/cli/layout.ts";
import { median } from "../../kata/judge/timing.ts";
import { duration } from "../../kata/system/amounts.ts";
import { deno } from "../../kata/system/subprocess.ts";
import { openBrowser } from "../../tests/support/browser.ts";
import { workbenchOf } from "../../tests/support/workbench.ts";

const RUNS = 5;
/** Long enough for the last run to end and the spare process to start, as between real edits. */
const PAUSE_MS = 1500;

async function msOf(work: () => Promise<unknown>): Promise<number> {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The median of each of the times that a run gives. The first run only fills the caches. */
async function medians(measure: (run: number) => Promise<number[]>): Promise<number[]> {
  const runs: number[][] = [];
  for (let run = 0; run <= RUNS; run++) runs.push(await measure(run));
  return runs[0].map((_, part) => median(runs.slice(1).map((times) => times[part])));
}

/** `folder` is a copy of the project. Each kata's model solution is judged after an edit. */
export async function workbenchTable(folder: string, ids: string[]): Promise<string[]> {
  const kata = ["run", "-A", "kata/main.ts"], place = { cwd: folder, env: { INIT_CWD: folder } };
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const args = [...kata, "open", "--no-browser"];
  const open = (): ReturnType<typeof workbenchOf> =>
    workbenchOf(new Deno.Command(Deno.execPath(), { args, ...place, ...pipes }).spawn());
  await using browser = await openBrowser();
  const { page } = browser;
  // Playwright's own waits poll at growing intervals, which would round the times up.
  const shown = (selector: string): Promise<unknown> =>
    page.evaluate(`new Promise((resolve) => {
      const look = () => document.querySelector(${JSON.stringify(selector)}) && resolve();
      new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
      look();
    })`);

  const [serverMs, homeMs, kataMs] = await medians(async () => {
    const started = performance.now();
    await using server = await open();
    const listening = performance.now();
    await page.goto(server.address).then(() => shown(".home"));
    const home = performance.now() - listening, address = `${server.origin}/kata/${ids[0]}`;
    return [
      listening - started,
      home,
      await msOf(() => page.goto(address).then(() => shown(".cm-line"))),
    ];
  });

  await using server = await open();
  await page.goto(server.address);
  const rows: string[][] = [];
  for (const id of ids) {
    await page.goto(`${server.origin}/kata/${id}`).then(() => shown(".cm-line"));
    const source = Deno.readTextFileSync(referenceFile(id));
    const edit = (mark: string): void =>
      Deno.writeTextFileSync(join(folder, "practice", id, "solution.ts"), `${source}// ${mark}\n`);
    const [terminalMs, pageMs] = await medians(async (run) => {
      edit(`terminal ${run}`);
      const terminal = await msOf(async () => {
        const { ok, stdout, stderr } = await deno([...kata, "judge", id], place);
        if (!ok) throw new Error(`${id} did not pass: ${stdout}${stderr}`);
      });
      edit(`page ${run}`);
      const own = await msOf(async () => {
        await Promise.all([shown(".running:not([hidden])"), page.keyboard.press("Control+Enter")]);
        await shown(".running[hidden]");
      });
      const isAccepted = await page.isVisible(".results:not(:has(> .notice.bad)) h2.good");
      if (!isAccepted) throw new Error(`${id} did not pass: ${await page.innerText(".results")}`);
      return [terminal, own];
    });
    rows.push([id, duration(terminalMs), duration(pageMs), (pageMs / terminalMs).toFixed(2)]);
  }
  return [
    `The server listens after ${duration(serverMs)}. Its home page is then ready in ` +
    `${duration(homeMs)}, and a kata's editor in ${duration(kataMs)}.`,
    ...table([["verdict and own tests", "terminal", "page", "ratio"], ...rows]),
  ];
}
