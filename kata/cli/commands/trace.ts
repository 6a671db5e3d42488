import { basename, join } from "@std/path";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { count, decode, oneLine, printable } from "@shared/authoring/text/text.ts";
import { parsed } from "../../catalogue/case_files.ts";
import { type LoadedProblem, loadProblemFolder } from "../../catalogue/problems.ts";
import { referenceOracle } from "../../judge/oracle.ts";
import { storedCases } from "../../judge/plan.ts";
import { retried } from "../../judge/trials.ts";
import { LoadFailure } from "../../runners/runner.ts";
import { UsageError } from "../../system/errors.ts";
import { create } from "../../system/files.ts";
import { KATA, ROOT, shown } from "../../system/paths.ts";
import { note, print } from "../../system/terminal.ts";
import { cutNotice, PAGE_START, tracePage } from "../../trace/page.ts";
import { type ChosenInput, chosenInput } from "../chosen_input.ts";
import { savedCases } from "../judging.ts";
import { inlineName, LATEST, namedCase } from "../named_case.ts";
import { outputFile } from "../output_file.ts";
import { type Subject, subjectOf, type SubjectOptions } from "../subject.ts";

/** How long a pipe may stay silent before it is taken to hold no input. */
const PIPE_WAIT_MS = 300;

interface Options extends SubjectOptions {
  case?: string;
  out?: string;
  file?: string;
}

/** Each kata has one, so a reload in the browser shows the latest trace. */
function usualPath(id: string): string {
  create(join(ROOT, ".traces", ".gitignore"), "*\n");
  return join(ROOT, ".traces", `${id}.html`);
}

async function traceable(
  id: string,
  typed: string | undefined,
  options: Options,
): Promise<Subject> {
  const subject = await subjectOf(id, typed, options), { language } = subject;
  if (language!.trace) return subject;
  throw new UsageError(
    `${language!.name} cannot be traced: only TypeScript, JavaScript and Python can. ` +
      `See its prints on one input with: ${KATA} run ${id}${subject.words} --case ${LATEST}`,
  );
}

/** The latest counterexample, or the first sample while there is none. */
async function usualInput(loaded: LoadedProblem, { against }: Subject): Promise<ChosenInput> {
  const { name } = await namedCase(loaded, LATEST, savedCases(loaded, against, () => {}))
    .catch((error) =>
      [...storedCases(loaded)].find(({ name }) => name === "sample-1") ?? Promise.reject(error)
    );
  return await chosenInput(loaded, { case: name, against }, () => {});
}

/** What was piped in, if anything. A script may leave standard input open, and never write to it. */
async function pipedText(): Promise<string> {
  if (Deno.stdin.isTerminal()) return "";
  const [probe, whole] = Deno.stdin.readable.tee();
  const silence = new Promise<undefined>((wake) => setTimeout(() => wake(undefined), PIPE_WAIT_MS));
  const first = await Promise.race([probe.getReader().read(), silence]);
  return first?.value ? decode(await new Response(whole).bytes()).trim() : "";
}

/** Writes the page, and returns a few lines about it. */
async function writeTrace(
  loaded: LoadedProblem,
  subject: Subject,
  { name, args, expected }: ChosenInput,
  path: string,
): Promise<string[]> {
  const { problem } = loaded, file = subject.file!;
  await using runner = await subject.start(problem);
  if (!runner.canBatch) {
    throw new UsageError(
      `${
        shown(file)
      } is a whole program, which reads standard input, and only a function or a class can be traced. ` +
        `See its prints on one input with: ${KATA} run ${problem.id}`,
    );
  }
  try {
    const context = { loaded, runner, oracle: referenceOracle(loaded) };
    const { verdict, outcome, difference } = await retried(context, {
      name,
      args,
      expected: expected ?? UNKNOWN,
    });
    const trace = await subject.language!.trace!(problem, file, args), { answer, fault } = outcome;
    if (trace.steps.length === 0) {
      const reason = fault?.message ?? "It ran no function of that file";
      throw new UsageError(`${shown(file)} left no steps to show. ${printable(reason)}.`);
    }
    const inputName = name.startsWith(inlineName("")) ? "your input" : name;
    const page = tracePage(trace, {
      title: problem.title,
      fileName: basename(file),
      inputName,
      input: problem.format(args),
      verdict,
      answer,
      expected,
      difference,
      error: fault,
      prints: outcome.prints,
    });
    Deno.writeTextFileSync(path, page);
    const result = verdict === "accepted" ? expected === undefined ? "ran" : "right" : verdict;
    const steps = count(trace.steps.length, "step");
    return [`${oneLine(inputName, 50)}: ${result}, ${steps}.`, cutNotice(trace) ?? []].flat();
  } catch (error) {
    if (!(error instanceof LoadFailure)) throw error;
    const { line, message } = error.fault;
    throw new UsageError(
      `${shown(file)}${line ? `:${line}` : ""} cannot be traced. ${printable(message)}`,
    );
  }
}

/** For `watch`: traces a file on the latest counterexample, and returns the page's path. */
export async function traceLatest(
  id: string,
  file: string,
  options: SubjectOptions = {},
): Promise<string> {
  const subject = await traceable(id, file, options), loaded = await loadProblemFolder(id);
  const path = usualPath(id);
  await writeTrace(loaded, subject, await usualInput(loaded, subject), path);
  return path;
}

export async function run(id: string, input: string | undefined, options: Options): Promise<void> {
  const subject = await traceable(id, options.file, options), loaded = await loadProblemFolder(id);
  const path = options.out === undefined
    ? usualPath(id)
    : outputFile(options.out, "a trace", (text) => text.startsWith(PAGE_START));
  const piped = input === undefined && options.case === undefined && await pipedText();
  if (piped) parsed(loaded.problem, piped, "standard input"); // For an error that says so.
  const choice = {
    file: input,
    case: piped ? inlineName(piped) : options.case,
    against: subject.against,
  };
  const chosen = piped === ""
    ? await usualInput(loaded, subject)
    : await chosenInput(loaded, choice);
  note((await writeTrace(loaded, subject, chosen, path)).join("\n"));
  print(shown(path));
}
