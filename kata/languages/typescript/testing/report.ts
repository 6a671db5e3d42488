/** Reads the results of `deno test`: its JUnit report, and from its text only what that leaves out. */
import { basename, fromFileUrl, resolve, toFileUrl } from "@std/path";
import { practicePath, projectPath } from "../../../system/paths.ts";
import { LOADING, type TestFailure, type TestRun } from "../../language.ts";

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

const unescaped = (xml: string): string =>
  xml.replace(/&(\w+);/g, (whole, name) => ENTITIES[name] ?? whole);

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

/** A step is named "test > step". A test that only has a failed step is no failure of its own. */
function readReport(xml: string): Pick<TestRun, "passed" | "failures"> {
  const tests = [...xml.matchAll(/<testcase ([^>]*)>([^]*?)<\/testcase>/g)].map(([, tag, body]) => {
    const attribute = (key: string): string =>
      unescaped(` ${tag}`.split(` ${key}="`)[1]?.split('"')[0] ?? "");
    return { name: attribute("name"), file: attribute("classname"), line: attribute("line"), body };
  });
  const names = new Set(tests.map(({ name }) => name));
  const isStep = (name: string): boolean => names.has(name.match(/^(.*) > /)?.[1]!);
  return {
    passed: tests.filter(({ name, body }) => body.trim() === "" && !isStep(name)).length,
    failures: tests.flatMap(({ name, file, line, body }) => {
      const error = body.match(/<failure[^>]*>([^<]*)/)?.[1];
      if (error === undefined || /^\d+ test steps? failed\.$/.test(error)) return [];
      return [failureOf(name, unescaped(error), file, line)];
    }),
  };
}

/** The report has no prints, and no error from outside a test. */
export function readRun(xml: string, stdout: string, stderr: string): TestRun {
  const { passed, failures } = readReport(xml);
  const printed = [...stdout.matchAll(/^-+ output -+\n([^]*?)^-+ output end -+\n *(.*)/gm)];
  for (const failure of failures) {
    const own = `${failure.name.split(" > ").at(-1)} ... FAILED`;
    const at = printed.findIndex(([, , result]) => result.includes(own));
    if (at >= 0) failure.prints = printed.splice(at, 1)[0][1];
  }
  const uncaught = stdout.matchAll(
    /^(.+) \(uncaught error\)\nerror: ([^]*?\nThis error was not)/gm,
  );
  for (const [, file, error] of uncaught) failures.push(failureOf(basename(file), error, file));
  const fatal = stderr.match(/^error: (?!Test failed)([^]*)/m)?.[1];
  if (fatal) failures.push(failureOf(LOADING, fatal));
  return { passed, failures, prints: stdout, partial: /the "only" option was used/.test(stderr) };
}

/** A run that ended early leaves no report. The test to blame is the last that started. */
export function stoppedRun(stdout: string, message: string): TestRun {
  const name = [...stdout.matchAll(/^ *(.+) \.\.\.$/gm)].at(-1)?.[1] ?? LOADING;
  const prints = stdout.slice(Math.max(0, stdout.lastIndexOf(`${name} ...`)));
  const passed = stdout.match(/^\S.* \.\.\. ok \(/gm)?.length ?? 0;
  return { passed, failures: [{ name, message, file: null, line: null, prints }], prints: stdout };
}
