import { count, decode, oneLine } from "@shared/authoring/text/text.ts";
import type { InputText } from "../../actions/common/chosen_input.ts";
import { outputFile } from "../../actions/common/output_file.ts";
import type { SubjectRequest } from "../../actions/common/subject.ts";
import { traceSolution } from "../../actions/trace.ts";
import { create } from "../../system/files.ts";
import { projectPath, shown } from "../../system/paths.ts";
import { note, print } from "../../system/terminal.ts";
import { PAGE_START, tracePage } from "../../trace/page.ts";
import { cutNotice } from "../../trace/run.ts";
import { inputChoice } from "../input.ts";

/** How long a pipe may stay silent before it is taken to hold no input. */
const PIPE_WAIT_MS = 300;

type Request = SubjectRequest & { input?: string; case?: string; out?: string };

/** Each kata has one, so a reload in the browser shows the latest trace. */
function usualPath(id: string): string {
  create(projectPath(".traces", ".gitignore"), "*\n");
  return projectPath(".traces", `${id}.html`);
}

/** A script may leave standard input open, and never write to it. */
async function pipedInput(): Promise<InputText | undefined> {
  if (Deno.stdin.isTerminal()) return undefined;
  const [probe, whole] = Deno.stdin.readable.tee();
  const silence = new Promise<undefined>((wake) => setTimeout(() => wake(undefined), PIPE_WAIT_MS));
  const first = await Promise.race([probe.getReader().read(), silence]);
  const text = first?.value && decode(await new Response(whole).bytes()).trim();
  return text ? { text, source: "standard input" } : undefined;
}

/** For `watch`: traces a file on the latest counterexample, and returns the page's path. */
export async function traceLatest(request: SubjectRequest): Promise<string> {
  const path = usualPath(request.id);
  Deno.writeTextFileSync(path, tracePage(await traceSolution(request)));
  return path;
}

export async function command({ input: typed, out, ...request }: Request): Promise<void> {
  const path = out === undefined
    ? usualPath(request.id)
    : outputFile(out, "a trace", (text) => text.startsWith(PAGE_START));
  const isGiven = typed !== undefined || request.case !== undefined;
  const input = isGiven ? inputChoice(typed, request.case) : await pipedInput();
  const traced = await traceSolution({ ...request, input });
  Deno.writeTextFileSync(path, tracePage(traced));
  const { name, verdict, expected, trace } = traced, cut = cutNotice(trace);
  const result = verdict === "accepted" ? expected === null ? "ran" : "right" : verdict;
  const summary = `${oneLine(name, 50)}: ${result}, ${count(trace.steps.length, "step")}.`;
  note(cut ? `${summary}\n${cut}` : summary);
  print(shown(path));
}
