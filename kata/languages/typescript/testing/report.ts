/** Reads the results of `deno test` from its text, which alone has the prints and every error. */
import { basename, fromFileUrl, resolve, toFileUrl } from "@std/path";
import { practicePath, projectPath } from "../../../system/paths.ts";
import { LOADING, type TestFailure, type TestRun } from "../../language.ts";

/** The last line. It and the list of errors come after all that a test can print. */
const SUMMARY = /\| (\d+) passed.* \| (\d+) failed.*\s*$/;
/** A test with its place, or a file. A step is named "test ... step". */
const HEADING = /^(.+) (?:=> (.+):(\d+):\d+|\(uncaught error\))\nerror: /gm;

/** An error without Deno's quotation of the source, at its first place in the learner's files. */
function failureOf(name: string, error: string, file?: string, line?: string): TestFailure {
  const home = toFileUrl(practicePath()).href;
  const place = [...error.matchAll(/(file:\/\/\S+):(\d+):\d+\)?$/gm)]
    .find(([, url]) => url.startsWith(home));
  const message = error
    .replace(/(\n.*\n\s*\^+)?\n(\s+at |This error was not|\s*Stack backtrace)[^]*/, "")
    .replace(/^\(in promise\) /, "").replace(/\n\s*\n/g, "\n").trim();
  return {
    name,
    message,
    file: place ? fromFileUrl(place[1]) : file ? resolve(projectPath(), file) : null,
    line: Number(place?.[2] ?? line) || null,
    prints: "",
  };
}

export function readRun(stdout: string, stderr: string): TestRun {
  const [, passed = 0, failed = 0] = stdout.match(SUMMARY)?.map(Number) ?? [];
  const errors = failed > 0 ? stdout.split("\n ERRORS \n").at(-1)!.split("\n FAILURES \n")[0] : "";
  const printed = [...stdout.matchAll(/^-+ output -+\n([^]*?)^-+ output end -+\n *(.*)/gm)];
  const headings = [...errors.matchAll(HEADING)];
  const failures = headings.map(({ 0: heading, 1: title, 2: file, 3: line, index }, i) => {
    const error = errors.slice(index + heading.length, headings[i + 1]?.index);
    if (!file) return failureOf(basename(title), error, title);
    const steps = title.split(" ... ");
    const at = printed.findIndex(([, , result]) => result.includes(`${steps.at(-1)} ... FAILED`));
    const prints = at < 0 ? "" : printed.splice(at, 1)[0][1];
    return { ...failureOf(steps.join(" > "), error, file, line), prints };
  });
  const fatal = stderr.match(/^error: (?!Test failed)([^]*)/m)?.[1];
  if (fatal) failures.push(failureOf(LOADING, fatal));
  return { passed, failures, prints: stdout, partial: /the "only" option was used/.test(stderr) };
}

/** A run that ended early has no summary. The test to blame is the last that started. */
export function stoppedRun(stdout: string, message: string): TestRun {
  const name = [...stdout.matchAll(/^ *(.+) \.\.\.$/gm)].at(-1)?.[1] ?? LOADING;
  const prints = stdout.slice(Math.max(0, stdout.lastIndexOf(`${name} ...`)));
  const passed = stdout.match(/^\S.* \.\.\. ok \(/gm)?.length ?? 0;
  return { passed, failures: [{ name, message, file: null, line: null, prints }], prints: stdout };
}
