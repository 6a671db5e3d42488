import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { generatorFor } from "@shared/authoring/derived.ts";
import { seededInputs } from "@shared/authoring/inputs/generated.ts";
import { mismatch } from "@shared/authoring/declaration/output.ts";
import { UsageError } from "../system/errors.ts";
import { readStatement } from "./statement.ts";

/** `constraints` has "; " between its lines. */
function page(input: string, constraints: string, prose = "Return the tally.", output = "1") {
  return `12. Tally Up\n\n${prose}\n\nExample 1:\n\nInput: ${input}\nOutput: ${output}\n\n` +
    `Constraints:\n\n${constraints.replaceAll("; ", "\n")}\n`;
}

const A = "1 <= a.length <= 50; 0 <= a[i] <= 99";
const EDGES = "2 <= n <= 9; 0 <= edges.length <= 20; edges[i] = [ui, vi]; 0 <= ui, vi < n";

/** An example, constraints, inputs that they allow, inputs that they rule out, and perhaps prose. */
const FORMS: [string, string, string, string, string?][] = [
  ["n = 5", "-231 <= n <= 231 - 1", "[-2147483648] [2147483647]", "[2147483648]"],
  ["n = 5", "1 <= n <= 2 * 105", "[200000]", "[200001] [0]"],
  ["n = 5", "1 ≤ n ≤ 5 × 10⁴", "[50000]", "[50001]"],
  ["n = 5, m = 1", "0 < n < 10^3; 1 <= m <= 104", "[999,104]", "[1000,1] [0,1] [1,105]"],
  ["n = 2, k = 2", "1 <= n <= 9; 1 <= k <= 2n - 1", "[9,256]", "[2,3]"],
  ["n = 5", "1 <= n <= 250", "[250]", "[251]"],
  ["n = 105", "104 <= n <= 1000", "[104]", "[103]"],
  ["n = 5", "n is in the range [2, 10,000].", "[10000]", "[1] [10001]"],
  ["lo = 1, hi = 2", "1 <= lo < hi <= 109", "[5,1000000000]", "[5,5] [6,5]"],
  ["x = 0.5", "0.0 <= x <= 2.0", "[1.25]", "[2.5]"],
  ["a = [1,2], k = 2", `${A}; 1 <= k <= a.length`, "[[1],1]", "[[1],2]"],
  ["a = [1,2], k = 1", `${A}; 1 <= 2 * k <= a.length`, "[[1,1,1],1]", "[[1,1,1],2]"],
  ["a = [1,2], k = 1", `${A}; 0 <= k <= min(2, n - 1)`, "[[1,1,1,1],2]", "[[1],1] [[1,1,1,1],3]"],
  [
    "a = [1], b = [2]",
    "n == a.length == b.length; 1 <= n <= 9; 0 <= a[i] < b[i] <= 9",
    "[[0,1],[1,9]]",
    "[[0],[1,1]] [[2],[2]]",
  ],
  [
    "a = [1,2]",
    "a.length == 2 * n; 1 <= n <= 9; 1 <= |a[i]| <= 5",
    "[[-5,5]]",
    "[[1,1,1]] [[0,1]] [[-6,1]]",
  ],
  [
    "a = [1], b = [2]",
    "1 <= a.length, b.length <= 9; 0 <= a[i] <= b[i] <= 9",
    "[[0],[0]]",
    "[[0],[1,1]]",
  ],
  ["a = [0,1]", "1 <= a.length <= 9; 0 <= a[i] <= i", "[[0,0,2]]", "[[1]]"],
  ["a = [1,2]", `${A}; a is sorted in strictly increasing order.`, "[[0,9]]", "[[1,1]] [[2,1]]"],
  ["a = [2,1]", `${A}; a is sorted in non-increasing order.`, "[[3,3,0]]", "[[1,2]]"],
  ["a = [1,2]", "1 <= a.length <= 9; 0 <= a[i] < a[i + 1] <= 99", "[[0,99]]", "[[1,1]]"],
  ["a = [2,1]", `${A}; All the values of a are unique.`, "[[3,0]]", "[[1,2,1]]"],
  [
    "a = [2,1]",
    "1 <= a.length <= 9; a is a permutation of [1, n].",
    "[[3,1,2]]",
    "[[1,3]] [[1,1]]",
  ],
  ["a = [1,2]", `${A}; a.length is even.; sum(a[i]) <= 100`, "[[99,1]]", "[[1]] [[99,2]]"],
  [
    "a = [0,2]",
    "1 <= a.length <= 9; a[i] is either 0, 2, or 5.; a[0] == 0",
    "[[0,5]]",
    "[[0,1]] [[2]]",
  ],
  ["a = [-1]", "1 <= a.length <= 9; a[i] == -1 or 1 <= a[i] <= 9", "[[-1,9]]", "[[0]] [[-2]]"],
  [
    "g = [[1,0]]",
    "m == g.length; n == g[i].length; 1 <= m * n <= 4; g[i][j] is 0 or 1.",
    "[[[1],[1],[0],[0]]]",
    "[[[1,1,1],[1,1,1]]] [[[1],[1,1]]] [[[2]]]",
  ],
  [
    "g = [[0,1],[1,0]]",
    "1 <= n <= 5; 0 <= g[i][j] <= 9; g[i][i] == 0; g[i][j] == g[j][i]",
    "[[[0,7],[7,0]]]",
    "[[[1]]] [[[0,1],[2,0]]] [[[0,1]]]",
    "You are given an n x n matrix g.",
  ],
  [
    "g = [[1,2],[3,4]]",
    "1 <= g.length, g[i].length <= 3; 1 <= g[i][j] <= 20; Each value g[i][j] is unique.",
    "[[[9],[1]]]",
    "[[[1],[1]]]",
  ],
  [
    "q = [[0,1,7]]",
    "1 <= q.length <= 9; 0 <= li <= ri <= 5; 7 <= wi <= 9",
    "[[[5,5,9]]]",
    "[[[2,1,7]]] [[[0,1,1]]] [[[0,1]]]",
    "Each q[i] = [li, ri, wi] is a query.",
  ],
  [
    "n = 3, edges = [[2,1]]",
    `${EDGES}; ui != vi; There are no repeated edges.`,
    "[2,[[1,0]]]",
    "[2,[[0,2]]] [2,[[1,1]]] [2,[[0,1],[1,0]]]",
    "The graph is undirected.",
  ],
  [
    "n = 3, edges = [[2,1]]",
    `${EDGES}; There are no self-loops or duplicate edges.`,
    "[2,[[0,1],[1,0]]]",
    "[2,[[1,1]]] [2,[[0,1],[0,1]]]",
  ],
  [
    "n = 2, edges = [[0,1]]",
    `${EDGES}; edges.length == n - 1`,
    "[3,[[2,0],[1,2]]]",
    "[3,[[0,1],[1,0]]]",
    "There is an undirected tree with n nodes.",
  ],
  [
    "parent = [-1,0]",
    "1 <= n <= 9; 0 <= parent[i] < n for i != 0; parent[0] == -1",
    "[[-1,2,0]]",
    "[[-1,2,1]] [[-1,-1]]",
  ],
  [
    's = "ab"',
    "1 <= s.length <= 5; s consists only of lowercase English letters.",
    '["z"]',
    '["A"] [""]',
  ],
  [
    's = "a1"',
    "0 <= s.length <= 5; s consists of English letters, digits and '_'.",
    '["Z_9"] [""]',
    '["-"]',
  ],
  ['s = "01"', "1 <= s.length <= 5; s consists of the digits '0' and '1'.", '["1"]', '["2"]'],
  ['s = "ab"', "1 <= s.length <= 5; s[i] is a letter from 'a' to 'c'.", '["c"]', '["d"] ["A"]'],
  [
    's = "10"',
    "1 <= s.length <= 5; s consists of digits and has no leading zeros.",
    '["0"] ["90"]',
    '["01"]',
  ],
  ['w = ["up"]', '1 <= w.length <= 5; w[i] is either "up" or "down".', '[["down"]]', '[["u"]]'],
  [
    'w = ["a"], t = "b"',
    "1 <= w.length, w[i].length, t.length <= 3; w[i] and t consist of lowercase letters.; All the strings of w are distinct.",
    '[["ab","c"],"abc"]',
    '[["a","a"],"a"] [["a"],"B"] [["abcd"],"a"]',
  ],
  [
    "root = [2,1]",
    "The number of nodes in the tree is in the range [1, 3].; 0 <= Node.val <= 9",
    "[[1,null,2]]",
    "[[]] [[1,2]] [[3,1,4,0]]",
    "You are given the root of a binary search tree.",
  ],
  [
    "head = [1], k = 1",
    "The number of nodes in the list is n.; 1 <= k <= n <= 9; 0 <= Node.val <= 9",
    "[[1,2],2]",
    "[[1],2]",
    "Take a linked list.",
  ],
  [
    "a = [1,2]",
    A,
    "[[0,5]]",
    "[[5,0]] [[1,1]]",
    "Given a sorted array a of distinct integers, return how many are odd.",
  ],
  [
    "a = [1,2]",
    A,
    "[[5,0,0]]",
    "[[]]",
    "Given an array a, return true if it is sorted and its values are distinct.",
  ],
];

for (const [example, constraints, allowed, ruledOut, prose] of FORMS) {
  Deno.test(`reads ${constraints} ${prose ?? ""}`, () => {
    const { problem, unread } = readStatement(page(example, constraints, prose));
    const isValid = (input: string) => problem.breach(JSON.parse(input)) === undefined;
    assertEquals(unread, []);
    assertEquals(allowed.split(" ").filter((input) => !isValid(input)), []);
    assertEquals(ruledOut.split(" ").filter(isValid), []);
    const made = [...Iterator.from(seededInputs(generatorFor(problem))).take(15)];
    assertEquals(made.filter(({ args }) => !problem.breach(args)).length, 15);
  });
}

Deno.test("a promise that no rule reads is listed, wherever it stands", () => {
  const listed = (prose: string, constraints = A, output = "[1]") =>
    readStatement(page("a = [1,2]", constraints, prose, output)).unread;
  for (
    const promise of [
      "You may assume that exactly one pair fits.",
      "The tests are generated so that the walk ends.",
      "If several lists fit, return any of them.",
      "You are given a connected graph a.",
      "No two neighbours in the row are equal.",
    ]
  ) {
    assertEquals(listed(`Here is a task. ${promise} Return it.`), [promise]);
    assertEquals(listed("Return it.", `${A}; ${promise}`), [promise]);
  }
  const other = "[2] is also a valid answer.";
  assertEquals(listed("Return it.", A, `[1]\nExplanation: ${other}`), [other]);
  assertEquals(listed("In one move, choose any item. Return the rest."), []);
  assertEquals(listed("A row is fine if:\n\nAll its items are distinct.\n\nReturn them."), []);
});

Deno.test("a constraint that the examples contradict is listed, and its other half is kept", () => {
  const { problem, unread } = readStatement(page("n = 0", "1 <= n <= 500"));
  assertEquals([unread, problem.limits[0].min, problem.limits[0].max], [["1 <= n <= 500"], 0, 500]);
});

Deno.test("a sum over two lists is listed, and not taken for the first one's", () => {
  const limits = `${A}; 1 <= b.length <= 50; 0 <= b[i] <= 99`;
  const sum = "The total sum of all elements in a and b does not exceed 200.";
  assertEquals(readStatement(page("a = [1], b = [2]", `${limits}; ${sum}`)).unread, [sum]);
});

Deno.test("what holds for every input anyway is left out of where", () => {
  const grid = "1 <= g.length <= 9; n == g[r].length; 1 <= n <= 9; 0 <= g[r][c] <= 9";
  for (const text of [page("g = [[1,2]]", grid), page("a = [1]", `${A}; 0 <= sum(a[i])`)]) {
    const { source, unread } = readStatement(text);
    assertEquals([source.match(/where: .*/), unread], [null, []]);
  }
});

Deno.test("a limit that nothing states, and an exponent that cannot be told, are listed", () => {
  assertStringIncludes(readStatement(page("n = 2, k = 7", "1 <= n <= 9")).unread[0], "for k,");
  const { unread } = readStatement(page("n = 2, k = 1", "1 <= n <= 9; 1 <= k <= 2n + 1"));
  assertEquals(unread, ["1 <= k <= 2n + 1"]);
});

Deno.test("an alphabet is the one that the prose names, or else is listed as a guess", () => {
  const readWith = (prose: string) => {
    const { problem, unread } = readStatement(page('s = "abca"', "1 <= s.length <= 50", prose));
    return [unread.length, ...["z", "d", "Z"].map((one) => !problem.breach([one]))];
  };
  assertEquals(readWith("Count the runs of lowercase letters in s."), [0, true, true, false]);
  assertEquals(readWith("The moves in s are 'a', 'b', 'c' and 'd'."), [0, false, true, false]);
  assertEquals(readWith("Count the runs in s."), [1, true, true, false]);
});

Deno.test("rows have one length only where the statement speaks of a matrix", () => {
  const allowsRagged = (prose: string) => {
    const limits = "1 <= a.length <= 5; 1 <= a[i].length <= 5; 1 <= a[i][j] <= 9";
    return !readStatement(page("a = [[1,2],[3,4]]", limits, prose)).problem.breach([[[1], [
      3,
      4,
    ]]]);
  };
  const proses = ["Each list in a is an album.", "Take the matrix a.", "Add up each column."];
  assertEquals(proses.map(allowsRagged), [true, false, false]);
});

Deno.test("the number and the slug come from the title, or from a pasted address", () => {
  const text = page("a = [1]", A).replace("Tally Up", "Pow(x, n) II");
  const address = "https://leetcode.com/problems/old-name/description/?envType=x\n";
  const origins = [text, address + text, text.replace("12. ", "")].map((one) => readStatement(one))
    .map(({ number, slug }) => [number, slug]);
  assertEquals(origins, [[12, "powx-n-ii"], [12, "old-name"], [undefined, undefined]]);
});

Deno.test("the source imports each name that it uses, and no argument's", () => {
  const limits = "1 <= size <= 9; 1 <= chars.length <= 9; chars[i] is a lowercase English letter.";
  const starter = "class Solution { int f(char[] chars, int size) {} }";
  const { source } = readStatement(page('chars = ["x"], size = 1', limits), { starter });
  assertStringIncludes(source, "import { defineProblem, int, list, LOWERCASE, oneOf } from");
});

Deno.test("the prose sets how answers are compared", () => {
  const accepts = (prose: string, stated: string, given: string, starter?: string) => {
    const { problem } = readStatement(page("a = [1,2]", A, prose, stated), { starter });
    return mismatch(problem, [[1, 2]], stated, given) === undefined;
  };
  const anyOrder = "You may return the answer in any order.";
  assert(accepts(anyOrder, "[1,2]", "[2,1]"));
  assert(!accepts("Do the steps in any order. Return the list.", "[1,2]", "[2,1]"));
  assert(accepts(`Find all groups. ${anyOrder}`, "[[1,2],[3]]", "[[3],[2,1]]"));
  assert(!accepts(`Find all paths. ${anyOrder}`, "[[1,2],[3]]", "[[3],[2,1]]"));
  assert(accepts("Answers within 10-3 of the actual answer are accepted.", "2", "2.0005"));
  assert(!accepts("Return the mean.", "1.5", "1.5005") && accepts("Return it.", "1.5", "1.500001"));
  const starter = "function turn(a: number[]): void {\n};";
  assertEquals(
    readStatement(page("a = [1,2]", A, "", "[2,1]"), { starter }).problem.signature!.changes,
    0,
  );
});

Deno.test("a page reads the same however the browser copied it", () => {
  const clean = page("a = [1,2], k = 1", `${A}; 1 <= k <= 104`), { source } = readStatement(clean);
  for (
    const pasted of [
      clean.replaceAll("\n", "\r\n"),
      clean.replaceAll("\n", "\r"),
      `\ufeff${clean.replaceAll(" <= ", "\u00a0<=\u200b ").replace("104", "10\u200b4")}`,
      clean.replace("Up\n", "Up\nSolved\nMedium\nTopics\npremium lock icon\nCompanies\nHint\n"),
      `Description\nEditorial\n${clean}\nSeen this question in a real interview before?\n1/5\nYes`,
      `${clean}\n \nFollow up: It is guaranteed to be possible in O(n).\nAccepted\n1,234/5K`,
      clean.replace("12. ", "").replace("104", "10^4").replaceAll(": ", ":\n"),
      clean.replaceAll("\n\n", "\n"),
      `Problem List\n0\nPremium\nDescription\n${clean}`,
    ]
  ) assertEquals(readStatement(pasted).source, source, pasted);
});

Deno.test("a minus sign is read as one, but not within a string", () => {
  const { cases } = readStatement(page('a = [−2], s = "−3"', "−9 <= a[i] <= 9", "", "−1"));
  assertEquals(cases, [{ name: "sample-1", input: '[-2]\n"−3"\n', output: "-1\n" }]);
});

Deno.test("a Chinese page gives its examples and limits, and lists the rest", () => {
  const { id, problem, cases, unread } = readStatement(
    `题库\n12. 数一数\n简单\n提示\n给你链表的头节点 head ，返回其中小于 k 的个数。\n\n示例 1：\n
输入：head = [1,2]， k = 2\n输出：1\n解释：只有一个。\n\n提示：\n\n链表中节点的数目在范围 [1, 50] 内
0 <= Node.val, k <= 104\n每个值都很幸运\n\n进阶：更快些？`,
  );
  assertEquals([id, problem.signature!.params], ["leetcode-12", ["linked", "number"]]);
  assertEquals(cases, [{ name: "sample-1", input: "[1,2]\n2\n", output: "1\n" }]);
  assertEquals(problem.limits.map(({ max }) => max), [50, 10_000, 10_000]);
  assertEquals([unread.length, unread[0]], [2, "每个值都很幸运"]);
  assertStringIncludes(unread[1], "in Chinese");
});

Deno.test("a starter in any language gives the entry, and C++ and Java the exact types", () => {
  const text = page('g = [["a"]], k = 2', "1 <= k <= 9; 1 <= g[i][j].length <= 1", "", "[1]");
  const typesFrom = (starter: string) => {
    const { entry, types } = readStatement(text, { starter }).problem.signature!;
    return [entry, ...types!.params, types!.result];
  };
  const chars = { list: { list: "char" } } as const;
  assertEquals(
    typesFrom(
      "class Solution {\npublic:\n vector<double> f(vector<vector<char>>& g, long long k) {}\n};",
    ),
    ["f", chars, "long", { list: "double" }],
  );
  assertEquals(
    typesFrom("class Solution {\n public List<Long> f(String[][] g, int k) {\n}\n}"),
    ["f", { list: { list: "string" } }, "int", { list: "long", javaList: true }],
  );
  assertEquals(
    typesFrom("class Solution:\n    def f(self, g: List[List[str]], k: int) -> List[float]:\n"),
    ["f", chars, "int", { list: "double" }],
  );
});

Deno.test("nodes and pairs are told from arrays, with no starter", () => {
  const kindOf = (prose: string, input: string, output: string) => {
    const { signature } = readStatement(page(input, "", prose, output)).problem;
    const { params, result, copies, decoder } = signature!;
    return [...params, result, copies ? "copy" : decoder].join(" ").trim();
  };
  const ring = "[[2],[1]]", marked = "[[7,null],[3,0]]";
  assertEquals([
    kindOf("Return a deep copy of the graph.", `adjList = ${ring}`, ring),
    kindOf("Deep copy a linked list with a random pointer.", `head = ${marked}`, marked),
    kindOf("Return if the linked list has a cycle.", "head = [1,2], pos = 0", "true"),
    kindOf("Find the ancestor of two nodes in a binary tree.", "root = [1,2], p = 1, q = 2", "1"),
    kindOf("Return the depth of an n-ary tree.", "root = [1,null,2,3]", "2"),
    kindOf("Serialize and deserialize a binary tree.", "root = [1,null,2]", "[1,null,2]"),
  ], [
    "graph graph copy",
    "random-linked random-linked copy",
    "linked cycle-at boolean",
    "tree tree-node tree-node tree-node",
    "n-ary number",
    "tree tree deserialize",
  ]);
});

Deno.test("the starter gives names and types, and the title gives the id", () => {
  const starter = `/**\n * class TreeNode {\n *   constructor(val?: number) {}\n * }\n */\n
    function depthOf(top: TreeNode | null, ks: Array<number>): ListNode | null {\n\n};`;
  const text = page("root = [1,null,2], ks = []", "0 <= Node.val <= 9", "", "[]");
  const { id, entry, problem, cases } = readStatement(text.replace("Tally", "3Way"), { starter });
  assertEquals([id, entry], ["three-way-up", "depthOf"]);
  assertEquals(problem.signature!.params, ["tree", { list: "number" }]);
  assertEquals(problem.signature!.result, "linked");
  assertEquals(cases, [{ name: "sample-1", input: "[1,null,2]\n[]\n", output: "[]\n" }]);
  assertEquals(readStatement(text).entry, "tallyUp");
  assertEquals(readStatement(text.replace(/.*/, ""), { starter }).id, "depth-of");
});

Deno.test("a class is read from its calls, with or without a starter", () => {
  const text = `7. Shelf\n\nShelf(int room) makes one.\nvoid put(int from, int to) fills it.
int taken() counts.\n\nExample 1:\n\nInput\n["Shelf", "put", "taken"]\n[[5], [1, 2], []]\nOutput
[null, null, 2]\n\nExplanation\nshelf.taken(); // 2\n\nConstraints:\n\n1 <= room <= 100
0 <= from <= to < room\nAt most 2 * 104 calls will be made to put and taken.`;
  const starter = `class Shelf {\n  constructor(room: number) {\n\n  }\n
    put(from: number, to: number): void {\n\n  }\n\n  taken(): number {\n\n  }\n}`;
  const { problem, unread, source } = readStatement(text, { starter });
  assertEquals([unread, readStatement(text).source], [[], source]);
  const isValid = (args: number[]) => !problem.breach([["Shelf", "put"], [[3], args]]);
  assertEquals([[0, 2], [2, 1], [0, 3]].map(isValid), [true, false, false]);
  assertEquals(problem.limits.find(({ name }) => name === "calls.length")!.max, 20_000);
});

Deno.test("no text of a statement becomes code", () => {
  const mark = "globalThis.pwned=1";
  for (const end of ["\u2028", "\u2029", "\r", "\u0085", "*/", '"', "`", "\\"]) {
    const text = page(
      `a = [1], ${mark.replace("=", "")} = "x", class = 2`,
      `${A}; odd${end}${mark}`,
    )
      .replace("Up", `Up${end.trim() && end}");${mark};("`);
    const { source, problem } = readStatement(text);
    const code = source.replace(/^\/\/.*|"(\\.|[^"\\\n])*"/gm, "");
    assert(!(code + problem.starter).includes("pwned"), source);
  }
  assert(!("pwned" in globalThis));
  const calls = `Input\n["A", "b(){};${mark}"]\n[[], []]\nOutput\n[null, 1]`;
  assertThrows(() => readStatement(calls), UsageError, "cannot be a method");
});

Deno.test("what cannot be imported is refused with the cause", () => {
  const text = page("a = [1]", A);
  for (
    const [pasted, starter, cause] of [
      ["", undefined, "no statement"],
      ["Dear all,\nthe input: none.", undefined, "no statement"],
      ["<p><strong>Input:</strong> a = [1]</p>", undefined, "This is HTML"],
      [page("a = [1]", A, "Call the isBad API."), undefined, "must call an interface"],
      [page("a = [1]", A, "", "1, a = [1]"), undefined, "both a result and"],
      ["x".repeat(70_000), undefined, "64,000 characters"],
      [page("a = {}", A), undefined, "No example can be read"],
      [page("a = [1,", A), undefined, "No example can be read"],
      [page('a = [1,"x"]', A), undefined, "whose type is number[]"],
      [text, "tally", "has no function"],
      [text, "function f(a: number[], b: number) {}", "takes 2 arguments"],
      [text, "function f(a: Graph): number {}", "the type Graph"],
      [text, "function f(a: string): number {}", "whose type is string"],
      [text, "function f(a: number[]): boolean {}", "1 for the output"],
    ]
  ) assertThrows(() => readStatement(pasted!, { starter }), UsageError, cause);
});
