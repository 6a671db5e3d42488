/** `export --format node`: a whole program, as CommonJS or as a module, that reads standard input. */
import { join, toFileUrl } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { CONTAINERS, isLodash, isPackage, LODASH } from "@shared/authoring/loading/preloads.ts";
import { specifiersIn } from "@shared/authoring/loading/sources.ts";
import type { LocatedProblem } from "../../language.ts";
import { preloadedNodes } from "../sources.ts";
import { bundle, declaration } from "./bundle.ts";
import { polyfills } from "./newer_calls.ts";
import type { Solution } from "./read.ts";
import { missingVariables, plainCode, tidy } from "./script.ts";
import type { Link } from "./wiring.ts";

/** A contest's solution takes the input as it is, so its program needs none of the problem's code. */
export const isContest = ({ signature }: Problem): boolean => signature.params[0] === "text";

/** A module that makes global what the judge preloads, as far as the solution uses it. */
function preloading(problem: Problem, { sources, free }: Solution): string {
  const imported = Object.values(sources.texts).flatMap(specifiersIn).filter(isPackage);
  const words = new Set(Object.values(sources.texts).join().match(/\w+/g));
  const wanted = [
    ...Object.entries(preloadedNodes(problem.signature)).filter(([name]) => free.has(name))
      .map(([name, ours]) => [name, ours, "@shared/nodes.ts"]),
    ...Object.entries(CONTAINERS).flatMap(([from, names]) =>
      names.filter((name) => free.has(name) || (!imported.every(isLodash) && words.has(name)))
        .map((name) => [name, name, from])
    ),
    ...free.has("_") || imported.some(isLodash) ? [["_", "default", LODASH]] : [],
  ];
  return wanted.map(([name, theirs, from]) =>
    `import { ${theirs} as ${name} } from "${from}";\nglobalThis.${name} = ${name};\n`
  ).join("");
}

const answering = (folder: string): string =>
  `import { problem } from ${JSON.stringify(toFileUrl(join(folder, "problem.ts")))};
  import { answerOf, entryIn } from "@shared/authoring/call.ts";
  import { decode } from "@shared/authoring/text/text.ts";

  export function kataAnswer(exports, bytes) {
    const signature = problem.signature;
    try {
      return answerOf(signature, entryIn(exports, signature), problem.parse(decode(bytes)));
    } catch (error) {
      if (error?.name !== "InputError") throw error;
      console.error(error.message);
      process.exit(2);
    }
  }`;

/** Node's own stack is too small for a deep walk, so after an overflow a worker runs it again. */
function driver(problem: Problem): string {
  const [input, output] = [problem.files?.input, problem.files?.output].map((f) =>
    JSON.stringify(f)
  );
  const reading = !problem.files ? "const input = workerData ?? fs.readFileSync(0);" : `
    // Some judges leave the input in a file, and look for the answer in another.
    const hasFile = fs.existsSync(${input}), { isatty } = await import("tty");
    const piped = workerData ?? (hasFile && isatty(0) ? Buffer.alloc(0) : fs.readFileSync(0));
    const usesFiles = hasFile && Buffer.from(piped).toString().trim() === "";
    const input = usesFiles ? fs.readFileSync(${input}) : piped;`;
  const answer = isContest(problem)
    ? String
      .raw`const text = new TextDecoder().decode(input).replace(/\r\n/g, "\n").replace(/([^\n])$/, "$1\n");
      const answer = String((await load()).${problem.entry}(text));`
    : "const answer = kataAnswer(await load(), input);";
  return String.raw`async function runKata(load) {
    const fs = await import("fs"), { Worker, workerData } = await import("worker_threads");
    ${reading}
    console.log = console.info = console.debug = console.error;
    try {
      ${answer}
      const output = answer.endsWith("\n") ? answer : answer + "\n";
      process.stdout.write(output);${
    problem.files ? `if (usesFiles) fs.writeFileSync(${output}, output);` : ""
  }
    } catch (error) {
      if (workerData || !/call stack/.test(error?.message)) throw error;
      new Worker(process.argv[1], { workerData: ${
    problem.files ? "piped" : "input"
  }, resourceLimits: { stackSizeMb: 64 } });
    }
  }`;
}

export async function forNode(
  { problem, folder }: LocatedProblem,
  solution: Solution,
): Promise<string> {
  const preloads = preloading(problem, solution);
  const link = (from: string, ...names: string[]): Link => ({
    from,
    names,
    statement: `import ${names.length > 0 ? `{ ${names} } from` : ""} "${from}"`,
  });
  const library = await bundle(solution.sources, [
    ...preloads ? [link("./kata.preloads.js")] : [],
    ...solution.links,
    ...isContest(problem) ? [] : [link("./kata.answer.js", "kataAnswer")],
  ], { "kata.preloads.js": preloads, "kata.answer.js": answering(folder) });
  const fields = solution.entries.map(([name, value]) =>
    name === value ? name : `${name}: ${value}`
  );
  const program = `${missingVariables(solution)}${declaration(library)}` +
    `runKata(async () => {\n${plainCode(solution)}\n;return { ${fields} };\n});\n\n${
      driver(problem)
    }`;
  return await tidy((isContest(problem) ? polyfills(program) : "") + program);
}
