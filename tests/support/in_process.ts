/** Runs a verb in the test's own process, where that cannot differ from starting one. */
import { format } from "node:util";
import { join, relative } from "@std/path";
import { explained } from "../../kata/system/errors.ts";
import { filesUnder } from "../../kata/system/files.ts";
import { later } from "../../kata/system/lazy.ts";
import { inProject } from "../../kata/system/paths.ts";

/** These run until they are stopped, or depend on the folder in which their process started. */
const NEEDS_A_PROCESS = /^(watch$|open$|--(cmd|inspect|listen))/;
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
  return !Deno.env.has("KATA_TEST_PROCESSES") && !isBusy &&
    !args.some((word) => NEEDS_A_PROCESS.test(word)) && hasSameModules(root);
}

/** Hides an object's members behind these, until its `using` block ends. */
function overriding(object: object, members: object): Disposable {
  const before = Object.getOwnPropertyDescriptors(object);
  Object.defineProperties(object, Object.getOwnPropertyDescriptors(members));
  return {
    [Symbol.dispose]() {
      for (const name of Object.keys(members)) Reflect.deleteProperty(object, name);
      Object.defineProperties(object, before);
    },
  };
}

function capture(stream: typeof Deno.stdout) {
  const decoder = new TextDecoder();
  const captured = {
    text: "",
    ...overriding(stream, {
      isTerminal: () => false,
      writeSync: (bytes: Uint8Array) => (captured.text += decoder.decode(bytes), bytes.length),
    }),
  };
  return captured;
}

function pipeIn(input: string | Uint8Array): Disposable {
  let left = typeof input === "string" ? new TextEncoder().encode(input) : input;
  return overriding(Deno.stdin, {
    isTerminal: () => false,
    get readable() {
      return new Blob([left as BlobPart]).stream();
    },
    readSync(into: Uint8Array) {
      const piece = left.subarray(0, into.length);
      into.set(piece);
      left = left.subarray(piece.length);
      return piece.length || null;
    },
  });
}

export async function runInProcess(root: string, args: string[], input: string | Uint8Array = "") {
  using _ = pipeIn(input), out = capture(Deno.stdout), errors = capture(Deno.stderr);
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
