/** One small problem for each kind of answer. Each is only the four files that a problem needs. */
import type { Project } from "./project.ts";

interface Kind {
  /** The members of its definition, after the heading. `s` is the schema. */
  definition: string;
  sample: [input: string, output: string];
  reference: string;
  /** Right too, in another form where there is one. */
  right?: string;
  wrong: string;
  /** A part of what is said about the wrong one. */
  complaint: string;
}

const NUMS = "input: { nums: s.list(s.int(0, 9), [1, 20]) }";
const fn = (body: string) => `export function f(nums) { ${body} }\n`;
const tally = (total: string) =>
  `export class f { sum = 0; add(n) { this.sum += n; } total() { return ${total}; } }\n`;

export const KINDS: Record<string, Kind> = {
  nested: {
    definition: `${NUMS}, output: s.list(s.list(s.word()))`,
    sample: ["[1,2]", '[["1"],["2"]]'],
    reference: fn("return nums.map((n) => [String(n)]);"),
    wrong: fn("return nums.map((n) => [String(n % 3)]);"),
    complaint: 'At [0][0], expected "3" but got "0"',
  },
  "any-order": {
    definition: `${NUMS}, output: s.unordered(s.list(s.int()))`,
    sample: ["[1,2,1]", "[1,2]"],
    reference: fn("return [...new Set(nums)];"),
    right: fn("return [...new Set(nums)].reverse();"),
    wrong: fn("return nums;"),
    complaint: "comes too often",
  },
  tolerance: {
    definition: `${NUMS}, output: s.within(1e-5)`,
    sample: ["[1]", "0.33333"],
    reference: fn("return nums[0] / 3;"),
    right: fn("return nums[0] * 0.333333;"),
    wrong: fn("return nums[0] * 0.333;"),
    complaint: "within 0.00001",
  },
  checker: {
    definition:
      `${NUMS}, output: s.int(), check: ({ nums }, _, at) => nums[at] === Math.max(...nums) ? undefined : "That is not a peak"`,
    sample: ["[2,1,2]", "0"],
    reference: fn("return nums.indexOf(Math.max(...nums));"),
    right: fn("return nums.lastIndexOf(Math.max(...nums));"),
    wrong: fn("return 0;"),
    complaint: "That is not a peak",
  },
  "in-place": {
    definition: `${NUMS}, output: s.inPlace("nums")`,
    sample: ["[1,2]", "[2,1]"],
    reference: fn("nums.reverse();"),
    wrong: fn("return nums.toReversed();"),
    complaint: "At [0], expected",
  },
  linked: {
    definition:
      "input: { nums: s.linkedList(s.int(0, 9), [1, 20]) }, output: s.linkedList(s.int())",
    sample: ["[1,2]", "[2]"],
    reference: fn("return nums.next;"),
    wrong: fn("return nums.next = nums;"),
    complaint: "a list that loops",
  },
  tree: {
    definition: "input: { nums: s.tree(s.int(0, 9), [1, 20]) }, output: s.tree(s.int())",
    sample: ["[1,2]", "[1,null,2]"],
    reference: fn("[nums.left, nums.right] = [nums.right, nums.left]; return nums;"),
    wrong: fn("return nums;"),
    complaint: "At [1], expected null",
  },
  "deep-copy": {
    definition: 'input: { nums: s.graph([0, 9]) }, output: s.copyOf("nums")',
    sample: ["[[2],[1]]", "[[2],[1]]"],
    reference: fn("return structuredClone(nums);"),
    right: `export function f(node, made = new Map()) {
  if (!node || made.has(node)) return made.get(node) ?? null;
  made.set(node, new _Node(node.val));
  made.get(node).neighbors = node.neighbors.map((other) => f(other, made)).reverse();
  return made.get(node);
}\n`,
    wrong: fn("return nums;"),
    complaint: "a node of the input, not a copy",
  },
  pair: {
    definition: 'decoder: "g", input: { words: s.list(s.word("a,", [0, 3]), [0, 9]) }',
    sample: ['["a","aa"]', '["a","aa"]'],
    reference: fn("return JSON.stringify(nums);") +
      "export const g = (text) => JSON.parse(text);\n",
    wrong: fn("return nums.join();") + 'export const g = (text) => text.split(",");\n',
    complaint: "At [0], expected",
  },
  calls: {
    definition:
      "input: {}, calls: [1, 20], methods: { add: { input: { n: s.int(0, 9) } }, total: { input: {}, output: s.int() } }",
    sample: ['["f","add","total"]\n[[],[2],[]]', "[null,null,2]"],
    reference: tally("this.sum"),
    wrong: tally("this.sum % 3"),
    complaint: "Call 2, total(): Expected 3 but got 0",
  },
};

export function addKind(project: Project, id: string) {
  const { definition, sample, reference } = KINDS[id], at = `problems/${id}`;
  const define = definition.includes("methods")
    ? "defineClass"
    : definition.includes("decoder")
    ? "defineCodec"
    : "defineProblem";
  project.write(`${at}/README.md`, "# A kind\n");
  project.write(
    `${at}/problem.ts`,
    `import * as s from "@shared/authoring/schema.ts";
export const problem = s.${define}({ id: "${id}", title: "A kind", entry: "f", ${definition} });\n`,
  );
  project.write(`${at}/solution.ts`, reference);
  project.write(`${at}/cases/sample-1.in`, `${sample[0]}\n`);
  project.write(`${at}/cases/sample-1.out`, `${sample[1]}\n`);
}
