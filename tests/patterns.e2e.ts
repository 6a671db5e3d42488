/** Runs the template of every lesson in `docs/patterns/`, in one program for each language. */
import { assert, assertEquals } from "@std/assert";
import { join } from "@std/path";
import { readLessons } from "../kata/catalogue/lessons.ts";
import { cached } from "../kata/system/cache.ts";
import { create } from "../kata/system/files.ts";
import { CONFIG } from "../kata/system/paths.ts";
import { run } from "../kata/system/subprocess.ts";
import { testWith } from "./support/toolchains.ts";

/** A list's or a tree's node, as its class and its constructor's arguments. */
type Node = { type: "ListNode" | "TreeNode"; fields: Value[] };
type Value = number | string | null | Node | Value[];
type Call = [args: Value[], answer: unknown];

const list = (...values: number[]): Node | null =>
  values.length === 0 ? null : { type: "ListNode", fields: [values[0], list(...values.slice(1))] };
const tree = (value: number, left: Node | null = null, right: Node | null = null): Node => (
  { type: "TreeNode", fields: [value, left, right] }
);

/** Each lesson's function, and calls of it. The first call is the example in the lesson's text. */
// deno-fmt-ignore
const TEMPLATES: Record<string, [name: string, ...calls: Call[]]> = {
  "backtracking": ["combinations", [[3, 2], [[1, 2], [1, 3], [2, 3]]], [[2, 0], [[]]], [[2, 3], []]],
  "binary-search": ["ceilSqrt", [[10], 4], [[0], 0], [[1], 1], [[16], 4], [[2 ** 31 - 1], 46_341]],
  "bit-manipulation": ["differingBits", [[5, 6], 2], [[7, 7], 0], [[0, 2 ** 31 - 1], 31]],
  "bitmask-dp": ["cheapestAssignment", [[[[1, 2], [1, 9]]], 3], [[[[7]]], 7],
    [[[[4, 1, 3], [2, 0, 5], [3, 2, 2]]], 5]],
  "breadth-first-search": ["distances", [[[[1], [2], [], [0]], 0], [0, 1, 2, -1]],
    [[[[3], [0, 2], [4], [1], [0]], 1], [1, 0, 1, 2, 2]], [[[[1, 2], [4], [3], [4], []], 0], [0, 1, 1, 2, 2]]],
  "depth-first-search": ["componentSizes", [[[[1], [0], []]], [2, 1]],
    [[[[], [2, 3], [1, 3], [1, 2]]], [1, 3]]],
  "dynamic-programming": ["bestPrice", [[[1, 5, 8, 9]], 10], [[[3, 5, 8]], 9], [[[1, 2, 7]], 7], [[[]], 0]],
  "dynamic-programming-2d": ["leastPathSum", [[[[1, 9], [2, 3]]], 6], [[[[4, 5, 6]]], 15],
    [[[[1, 2, 1], [1, 9, 1], [9, 9, 1]]], 6]],
  "greedy": ["mostPacked", [[[3, 1, 5], [2, 4, 1]], 2], [[[10, 9], [9, 10, 11]], 2], [[[2], [1]], 0]],
  "hashing": ["countPairs", [[[1, 3, 1, 5], 2], 3], [[[0, 0, -1, -1], 1], 4], [[[], 1], 0]],
  "heap": ["mergeCost", [[[4, 1, 2]], 10], [[[3, 3, 3, 3]], 24], [[[5]], 0]],
  "intervals": ["coveredLength", [[[[5, 7], [1, 4], [2, 3]]], 5], [[[[10, 12], [-2, 9], [8, 10]]], 14],
    [[[[1, 9], [2, 3], [4, 5]]], 8]],
  "linked-list": ["isMirrored", [[list(1, 2, 1)], true], [[list(1, 2, 2, 1)], true],
    [[list(1, 2, 3, 1)], false], [[list(1, 2)], false], [[list()], true]],
  "monotonic-stack": ["previousSmaller", [[[3, 1, 4, 2]], [-1, -1, 1, 1]],
    [[[1, 5, 6, 5, 1]], [-1, 0, 1, 0, -1]]],
  "prefix-sums": ["countSubarrays", [[[1, -1, 1, 2], 3], 2], [[[0, 0, 0], 0], 6], [[[2], 0], 0]],
  "shortest-paths": ["dijkstra", [[3, [[0, 1, 5], [0, 2, 1], [2, 1, 2]], 0], [0, 3, 1]],
    [[3, [[1, 2, 0], [2, 1, 0], [0, 1, 4]], 1], [-1, 0, 0]]],
  "simulation": ["finalPosition", [["FRFF"], [2, 1]], [["LFLFF"], [-1, -2]], [["RRRRF"], [0, 1]]],
  "sliding-window": ["longestWithin", [[[4, 1, 1, 2, 5], 4], 3], [[[1, 1, 9, 0], 2], 2], [[[5], 4], 0]],
  "stack": ["removePairs", [["abbac"], "c"], [["abccd"], "abd"], [["aaa"], "a"], [["aa"], ""]],
  "topological-sort": ["topologicalOrder", [[[[], [2], [0]]], [1, 2, 0]], [[[[1, 2], [], [1]]], [0, 2, 1]],
    [[[[1], [2], [1]]], []]],
  "tree-traversal": ["countPaths", [[tree(1, tree(2), tree(3)), 4], 1], [[tree(1, tree(2)), 1], 0],
    [[tree(1, tree(2), tree(3, null, tree(-1))), 3], 2], [[null, 0], 0]],
  "trie": ["countByPrefix", [[["tea", "ten", "to"], ["te", "t", "tea", "teas", "xy", ""]], [2, 3, 1, 0, 0, 3]]],
  "two-pointers": ["countPairsBelow", [[[1, 2, 4, 7], 7], 3], [[[1, 1, 1], 3], 3], [[[], 1], 0]],
  "union-find": ["largestGroups", [[4, [[0, 1], [2, 3], [1, 2]]], [2, 2, 4]],
    [[4, [[0, 1], [1, 0], [2, 0], [1, 2]]], [2, 2, 3, 3]]],
};

const LESSONS = readLessons();

/** How a language writes the values that JSON writes otherwise. */
interface Syntax {
  none: string;
  construct: string;
  /** An array of these items. Java needs its type, unless it is inside another. */
  array(items: string, value: Value[], isInner: boolean): string;
}

function literal(value: Value, syntax: Syntax, isInner = false): string {
  const all = (values: Value[], areInner: boolean) =>
    values.map((item) => literal(item, syntax, areInner)).join(", ");
  if (value === null) return syntax.none;
  if (Array.isArray(value)) return syntax.array(all(value, true), value, isInner);
  if (typeof value !== "object") return JSON.stringify(value);
  return `${syntax.construct}${value.type}(${all(value.fields, false)})`;
}

/** Each lesson's one block of code in a language, and its calls written in that language. */
function templatesIn(fence: string, syntax: Syntax, rename = (name: string) => name) {
  return Object.entries(TEMPLATES).map(([pattern, [name, ...calls]]) => {
    const fenced = new RegExp(`^\`\`\`${fence}\n([^]*?)^\`\`\`$`, "gm");
    const blocks = [...LESSONS.get(pattern)!.matchAll(fenced)];
    assertEquals(blocks.length, 1, `${pattern} needs one block of ${fence}`);
    return {
      scope: `lesson_${pattern.replaceAll("-", "_")}`,
      code: blocks[0][1],
      calls: calls.map(([args]) =>
        `${rename(name)}(${args.map((arg) => literal(arg, syntax)).join(", ")})`
      ),
    };
  });
}

/** What a command prints in this folder. It must succeed. */
async function outputOf([program, ...args]: string[], cwd?: string) {
  const path = program.startsWith("./") ? join(cwd!, program) : program;
  const { ok, stdout, stderr } = await run(path, args, { cwd, limitMs: 200_000 });
  assert(ok, stdout + stderr);
  return stdout;
}

/**
 * Runs a command among these files, which must print each call's answer as a JSON line. What
 * `compile` makes of them is kept for as long as they and the compiler stay the same.
 */
async function assertAnswers(files: Record<string, string>, command: string[], compile?: string[]) {
  const version = compile && await outputOf([compile[0], "--version"]);
  const folder = await cached(["templates", files, compile, version], async (folder) => {
    for (const [name, text] of Object.entries(files)) create(join(folder, name), text);
    if (compile) await outputOf(compile, folder);
  });
  const answers = (await outputOf(command, folder)).trim().split("\n");
  for (const [pattern, [, ...calls]] of Object.entries(TEMPLATES)) {
    const actual = answers.splice(0, calls.length).map((line) => JSON.parse(line));
    assertEquals(actual, calls.map(([, answer]) => answer), pattern);
  }
}

Deno.test("every lesson has calls here, and no code but its four templates", () => {
  assertEquals([...LESSONS.keys()].sort(), Object.keys(TEMPLATES).sort());
  for (const [pattern, text] of LESSONS) {
    assertEquals(text.match(/(?<=^```)\w+/gm), ["ts", "python", "cpp", "java"], pattern);
  }
});

Deno.test("the TypeScript templates type-check, and give the right answers", async () => {
  const syntax: Syntax = { none: "null", construct: "new nodes.", array: (items) => `[${items}]` };
  const files: Record<string, string> = { "main.ts": "" };
  for (const { scope, code, calls } of templatesIn("ts", syntax)) {
    const prints = calls.map((call) => `console.log(JSON.stringify(${call}));`);
    const nodes = 'import * as nodes from "@shared/nodes.ts";';
    files[`${scope}.ts`] = [nodes, code, ...prints].join("\n");
    files["main.ts"] += `import "./${scope}.ts";\n`;
  }
  await assertAnswers(files, [Deno.execPath(), "run", "--check", "--config", CONFIG, "main.ts"]);
});

const PYTHON_NODES = `
class ListNode:
    def __init__(self, val, next):
        self.val, self.next = val, next
class TreeNode:
    def __init__(self, val, left, right):
        self.val, self.left, self.right = val, left, right
`;

testWith("python", "the Python templates give the right answers", async () => {
  const syntax: Syntax = { none: "None", construct: "", array: (items) => `[${items}]` };
  const snakeCase = (name: string) => name.replace(/[A-Z]/g, (upper) => `_${upper.toLowerCase()}`);
  const files: Record<string, string> = { "main.py": "" };
  for (const { scope, code, calls } of templatesIn("python", syntax, snakeCase)) {
    const prints = calls.map((call) => `print(json.dumps(${call}))`);
    files[`${scope}.py`] = ["import json", PYTHON_NODES, code, ...prints].join("\n");
    files["main.py"] += `import ${scope}\n`;
  }
  await assertAnswers(files, [Deno.build.os === "windows" ? "python" : "python3", "-B", "main.py"]);
});

const CPP_HEADERS =
  "algorithm array bit climits iostream memory numeric queue unordered_map vector";
const CPP_PRELUDE = `
using namespace std;
struct ListNode {
    int val; ListNode* next;
    ListNode(int val, ListNode* next) : val(val), next(next) {}
};
struct TreeNode {
    int val; TreeNode* left; TreeNode* right;
    TreeNode(int val, TreeNode* left, TreeNode* right) : val(val), left(left), right(right) {}
};
void show(const string& text) { cout << '"' << text << '"'; }
void show(integral auto value) { cout << boolalpha << value; }
template <class T> void show(const vector<T>& items) {
    cout << '[';
    for (size_t i = 0; i < items.size(); i++) { cout << (i ? "," : ""); show(items[i]); }
    cout << ']';
}`;

testWith(
  "cpp",
  "the C++ templates compile without warnings, and give the right answers",
  async () => {
    const syntax: Syntax = { none: "nullptr", construct: "new ", array: (items) => `{${items}}` };
    const templates = templatesIn("cpp", syntax);
    const source = [
      ...CPP_HEADERS.split(" ").map((header) => `#include <${header}>`),
      CPP_PRELUDE,
      ...templates.map(({ scope, code }) => `namespace ${scope} {\n${code}}`),
      "int main() {",
      ...templates.flatMap(({ scope, calls }) =>
        calls.map((call) => `show(${scope}::${call}); cout << endl;`)
      ),
      "}",
    ].join("\n");
    const compile = ["c++", "-std=c++2b", "-Wall", "-Werror", "main.cpp", "-o", "main"];
    await assertAnswers({ "main.cpp": source }, ["./main"], compile);
  },
);

const JAVA_PRELUDE = `
import java.util.*;
import java.util.stream.*;
class ListNode {
    int val; ListNode next;
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}
class TreeNode {
    int val; TreeNode left, right;
    TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; }
}
class Main {
    static void show(int[] items) { System.out.println(Arrays.toString(items)); }
    static void show(String text) { System.out.println('"' + text + '"'); }
    static void show(Object value) { System.out.println(value); }`;

function javaTypeOf([first]: Value[]): string {
  return Array.isArray(first) ? "int[][]" : typeof first === "string" ? "String[]" : "int[]";
}

testWith(
  "java",
  "the Java templates compile without warnings, and give the right answers",
  async () => {
    const templates = templatesIn("java", {
      none: "null",
      construct: "new ",
      array: (items, value, isInner) => `${isInner ? "" : `new ${javaTypeOf(value)} `}{${items}}`,
    });
    const source = [
      JAVA_PRELUDE,
      ...templates.map(({ scope, code }) => `static class ${scope} {\n${code}}`),
      "public static void main(String[] args) {",
      ...templates.flatMap(({ scope, calls }) =>
        calls.map((call) => `show(new ${scope}().${call});`)
      ),
      "}}",
    ].join("\n");
    const compile = ["javac", "-Xlint:all", "-Werror", "Main.java"];
    await assertAnswers({ "Main.java": source }, ["java", "-cp", ".", "Main"], compile);
  },
);
