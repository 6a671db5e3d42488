/** Runs a verb in the test's own process, where that cannot differ from starting one. */
import { format } from "node:util";
import { join, relative } from "@std/path";
import { explained } from "../../kata/system/errors.ts";
import { filesUnder } from "../../kata/system/files.ts";
import { later } from "../../kata/system/lazy.ts";
import { inProject } from "../../kata/system/paths.ts";

/** These never read standard input, wait for a key, or use the project's own repository. */
const VERBS = "list start judge stress hint reset restore history stats learn plan mock bench"
  .split(" ");
/** The files that the tool imports, and does not only read. */
const MODULE = /^(problems\/(?!.*\/submissions\/).*|practice\/[^/]+\/(problem|generate))\.ts$/;

/** A module loads once, so a verb that could meet a changed one needs a new process. */
const loaded = new Map<string, string>();
let isBusy = false;

function hasSameModules(root: string): boolean {
  const files = ["problems", "practice"].flatMap((folder) => filesUnder(join(root, folder)))
    .filter((file) => MODULE.test(relative(root, file).replaceAll("\\", "/")));
  return files.map((file) => [file, Deno.readTextFileSync(file)])
    .every(([file, text]) => loaded.getOrInsert(file, text) === text);
}

export function canRunInProcess(root: string, args: string[]): boolean {
  return !Deno.env.has("KATA_TEST_PROCESSES") && !isBusy && VERBS.includes(args[0]) &&
    !args.some((word) => /^--(cmd|inspect)/.test(word)) && hasSameModules(root);
}

function capture(stream: typeof Deno.stdout) {
  const { writeSync, isTerminal } = stream, decoder = new TextDecoder();
  const captured = {
    text: "",
    [Symbol.dispose]: () => void Object.assign(stream, { writeSync, isTerminal }),
  };
  stream.isTerminal = () => false;
  stream.writeSync = (bytes) => (captured.text += decoder.decode(bytes), bytes.length);
  return captured;
}

export async function runInProcess(root: string, args: string[]) {
  using out = capture(Deno.stdout), errors = capture(Deno.stderr);
  isBusy = true;
  // Not before, since the module that prints asks once whether it has a terminal.
  const { main } = await later<typeof import("../../kata/cli/cli.ts")>(
    "../../kata/cli/cli.ts",
    import.meta,
  );
  const code = await inProject(root, () => main(args)).catch((error) => {
    errors.text += `error: ${format(explained(error))}\n`;
    return 2;
  });
  isBusy = false;
  return { code, stdout: out.text, stderr: errors.text, all: out.text + errors.text };
}
