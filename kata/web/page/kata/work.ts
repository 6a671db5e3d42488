/** The state of work on one kata: its open files, the action that is running, and the latest results. */
import type { JobRequest, Results } from "../../slow_actions.ts";
import { call, type CallOptions, type ResultOf } from "../connection.ts";
import { useEvent, useParameter, useStored } from "../hooks.ts";
import { OpenFile } from "../open_file.ts";
import { useEffect, useMemo, useRef, useState } from "../packages.ts";

/** How often the files are saved, and checked for a save from outside. */
const SYNC_MS = 300;

/** What each action says at first, the tab of results that it shows at once, and the guide's at its end. */
const JOBS = {
  judge: ["Judging", "Verdict"],
  run: ["Running", "Input"],
  test: ["Running your tests", "Tests"],
  grade: ["Running your tests against wrong solutions", "Tests"],
  trace: ["Recording the steps", "", "Steps"],
  submit: ["Checking", "Verdict", "Share"],
  endMock: ["Judging", "Verdict", "Debrief"],
};
/** Half of one of these is worse than the whole. */
const UNSTOPPABLE = ["submit", "endMock"];

export type Kata = ResultOf<"start">;
export type Work = ReturnType<typeof useWork>;
type Kept = { results: Results; sources: Record<string, string> };
type Activity = { status?: string; stop?(): void; error?: string; warnings?: string };

/** The solution, and then the learner's tests, where the language has them. */
function useFiles({ id, file, language: { solutionFile, testFile } }: Kata): OpenFile[] {
  const [, setChanges] = useState(0), onChange = (): void => setChanges((changes) => changes + 1);
  const names = [solutionFile, testFile ?? []].flat();
  const files = useMemo(() => names.map((name) => new OpenFile(id, name, file, onChange)), []);
  const sync = (): Promise<unknown> => Promise.all(files.map((file) => file.sync()));
  useEffect(() => {
    let isOpen = true;
    const poll = (): unknown => sync().then(() => isOpen && setTimeout(poll, SYNC_MS));
    poll();
    return () => void (isOpen = false);
  }, []);
  useEvent("pagehide", sync);
  return files;
}

export function useWork(kata: Kata) {
  const { id, language, file, samples, standing: { startedAt } } = kata, files = useFiles(kata);
  const [standing, setStanding] = useState(kata.standing);
  const refresh = (): unknown => call("standing", { id }).then(setStanding, () => {});
  useEvent("focus", ({ target }) => target === document.defaultView && refresh());
  // A reload keeps the results of this round, each with the solution that it is about.
  const empty: Kept = { results: {}, sources: {} };
  const [{ results, sources }, setKept] = useStored(`${file} ${startedAt}`, empty, sessionStorage);
  const [input, setInput] = useStored(
    `input ${id}`,
    samples[0]?.input.trim() ?? "",
    sessionStorage,
  );
  const [activity, setActivity] = useState<Activity>({}), latest = useRef<AbortController>(null);
  const [guide, setGuide] = useParameter("guide"), [panel, setPanel] = useParameter("results");
  // In a narrow window, only the guide or the results are unfolded.
  const [unfolded, unfold] = useState("guide"), [fileName, showFile] = useState(files[0].name);

  function show(pane: "guide" | "results", tab: string): void {
    (pane === "guide" ? setGuide : setPanel)(tab);
    unfold(pane);
  }

  /** Throws if a file cannot be saved. */
  async function save(): Promise<void> {
    await Promise.all(files.map((file) => file.sync()));
    const stuck = files.find(({ isStuck }) => isStuck);
    if (stuck) throw new Error(stuck.error ?? `First choose which ${stuck.name} to keep.`);
  }

  /** Saves the files, and runs an action in place of any other. */
  async function perform(job: keyof typeof JOBS, more: Partial<JobRequest> = {}): Promise<void> {
    if (activity.status && !activity.stop) return;
    latest.current?.abort();
    const stopper = latest.current = new AbortController(), { signal } = stopper;
    const [status, panel, guide] = JOBS[job], source = files[0].text, warnings: string[] = [];
    const stop = UNSTOPPABLE.includes(job) ? undefined : () => stopper.abort(new Error("Stopped."));
    const keep = (found: Results = {}): void =>
      setKept(({ results, sources }) => ({
        results: { ...results, ...found },
        sources: {
          ...sources,
          ...Object.fromEntries(Object.keys(found).map((key) => [key, source])),
        },
      }));
    const onProgress: CallOptions["onProgress"] = ({ status, warning, early }) => {
      if (status) setActivity({ status, stop });
      if (warning) warnings.push(warning);
      if (early) keep(early);
    };
    let error: string | undefined;
    setActivity({ status, stop });
    if (panel) show("results", panel);
    try {
      await save();
      const request = { id, lang: language.id, text: input, ...more };
      keep(await call(job, request, { onProgress, signal }));
      if (guide) show("guide", guide);
    } catch (failure) {
      error = (failure as Error).message;
    }
    if (latest.current === stopper) setActivity({ error, warnings: warnings.join("\n") });
    refresh();
  }

  return {
    ...{ ...kata, standing, files, fileName, showFile, save },
    ...{ results, activity, perform, input, setInput },
    ...{ guide: guide || "Statement", panel: panel || "Verdict", unfolded, show },
    /** Whether the solution has been edited since this result came. */
    isStale: (result: keyof Results): boolean =>
      files[0].base !== undefined && sources[result] !== files[0].text,
  };
}
