/** One readable script from a solution, its helpers and what they use of `shared/`. */
import { join, toFileUrl } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { printable } from "@shared/authoring/text.ts";
import { UsageError } from "../../../system/errors.ts";
import { scratchFolder } from "../../../system/exit.ts";
import { CONFIG } from "../../../system/paths.ts";
import { deno } from "../../../system/subprocess.ts";
import { formatted } from "../checks.ts";
import { withoutTypes } from "./javascript.ts";
import { link, type Need } from "./link.ts";
import type { Binding } from "./names.ts";
import type { Sources } from "./sources.ts";
import { nodesIn, ts } from "./syntax.ts";

/** What LeetCode declares around a script: lodash, its own nodes, and `@datastructures-js`. */
const ON_LEETCODE = `_ ListNode TreeNode Node _Node AvlTree AvlTreeNode BinarySearchTree
  BinarySearchTreeNode Deque DirectedGraph DoublyLinkedList DoublyLinkedListNode EnhancedSet Graph
  Heap LinkedList LinkedListNode MaxHeap MaxPriorityQueue MinHeap MinPriorityQueue PriorityQueue
  Queue Stack Trie TrieNode`.split(/\s+/);
/** What the code that shares the script's scope relies on. */
const ON_NODE = `Array Error JSON Map Math Number Object Set String console exports module process
  require`.split(/\s+/);

const NODE_FIELDS = new Map([["ListNode", "val,next"], ["TreeNode", "val,left,right"]]);

/** Whether a class, or a function in its place, only takes these fields and stores them. */
function onlyStores(node: ts.Node, fields: string): boolean {
  const inside = nodesIn(node), [maker, ...methods] = inside.filter(ts.isFunctionLike);
  const declared = inside.filter((part) =>
    ts.isPropertyDeclaration(part) ||
    (ts.isPropertyAccessExpression(part) && part.expression.getText() === "this")
  ) as ts.PropertyDeclaration[];
  return methods.length === 0 &&
    maker?.parameters.map(({ name }) => name.getText()).join() === fields &&
    declared.every(({ name }) => fields.split(",").includes(name.getText()));
}

/** A statement that declares `needs` and the `others`, which `code` may import or define. */
async function library(needs: Need[], code: string = "", others: string[] = []): Promise<string> {
  const values = needs.filter(({ isValue }) => isValue);
  const names = [...values.map(({ local }) => local), ...others].join(", ");
  if (names === "") return "";
  using scratch = scratchFolder();
  const entry = join(scratch.path, "entry.js");
  const imports = values.map(({ from, wish }, i) =>
    `import { ${wish} as $${i} } from "${from}";\n`
  );
  const fields = [...values.map(({ local }, i) => `${local}: $${i}`), ...others];
  Deno.writeTextFileSync(
    entry,
    `${imports.join("")}${code}\nglobalThis.LIBRARY = { ${fields} };\n`,
  );
  const { ok, stdout, stderr } = await deno(
    ["bundle", "--quiet", "--config", CONFIG, "--platform=browser", "--format=esm", entry],
  );
  if (!ok) throw new UsageError(`The solution cannot be bundled:\n${printable(stderr.trim())}`);
  // The bundler labels each part with its path, which would give away the user's folders.
  const body = stdout.replace(/^\/\/ (?:.*\/)?([^/\n]+\.[cm]?[jt]s)$/gm, "// $1")
    .replace(/^(\s*)"(?:.*\/)([^/\n]+\.c?js)"\(/gm, '$1"$2"(')
    .replaceAll("// entry.js\n", "").replace(/^globalThis\.LIBRARY =/m, "return");
  return `const { ${names} } = (() => {\n${body}})();\n\n`;
}

async function tidy(script: string): Promise<string> {
  const result = await formatted(new TextEncoder().encode(script));
  if ("text" in result) return result.text;
  throw new UsageError(`The solution cannot be exported:\n${printable(result.complaint)}`);
}

/** A plain script that declares the problem's function or class at the top level. */
export async function forLeetCode(problem: Problem, sources: Sources): Promise<string> {
  // LeetCode's own nodes stand in for ours and for a copy of its own, since it checks their class.
  function provides({ from, wish, node, isPreloaded }: Binding): boolean {
    if (isPreloaded || from === "@shared/preloaded.ts") return true;
    const fields = NODE_FIELDS.get(wish);
    return !!fields && problem.starter.includes(wish) && (!node || onlyStores(node, fields));
  }
  const reserved = [...ON_LEETCODE, ...ON_NODE];
  const { code, needs } = link(sources, problem.entry, { reserved, provides });
  return await tidy(await library(needs) + withoutTypes(code));
}

/**
 * A whole program for Node 20, as CommonJS or as a module, that reads standard input. Node's own
 * stack is too small for a deep walk, so after an overflow it runs again in a worker with a large one.
 */
export async function forNode(problem: Problem, folder: string, sources: Sources): Promise<string> {
  const { code, needs } = link(sources, problem.entry, { reserved: ["runKata"] });
  const harness = `
    import { problem } from ${JSON.stringify(toFileUrl(join(folder, "problem.ts")))};
    import { answerOf, signatureOf } from "@shared/authoring/call.ts";
    import { decode } from "@shared/authoring/text.ts";

    async function runKata(load) {
      const [fs, { isatty }, { Worker, isMainThread, workerData }] = await Promise.all(
        ["node:fs", "node:tty", "node:worker_threads"].map((name) => import(name)),
      );
      // Some judges leave the input in a file, and look for the answer in another.
      function read({ files }) {
        const hasFile = files && fs.existsSync(files.input);
        const text = hasFile && isatty(0) ? "" : decode(fs.readFileSync(0));
        if (!hasFile || text.trim() !== "") return { text };
        return { text: decode(fs.readFileSync(files.input)), outputFile: files.output };
      }
      console.log = console.info = console.debug = console.error;
      const { text, outputFile } = isMainThread ? read(problem) : workerData;
      try {
        const answer = answerOf(signatureOf(problem), await load(), problem.parse(text));
        const output = answer.endsWith("\\n") ? answer : answer + "\\n";
        process.stdout.write(output);
        if (outputFile) fs.writeFileSync(outputFile, output);
      } catch (error) {
        if (error?.name === "InputError") {
          console.error(error.message);
          process.exitCode = 2;
        } else if (isMainThread && /call stack/.test(error?.message)) {
          new Worker(process.argv[1], { workerData: { text, outputFile }, resourceLimits: { stackSizeMb: 64 } });
        } else {
          throw error;
        }
      }
    }`;
  const solution = `runKata(async () => {\n${withoutTypes(code)}\nreturn ${problem.entry};\n});\n`;
  return await tidy(await library(needs, harness, ["runKata"]) + solution);
}
