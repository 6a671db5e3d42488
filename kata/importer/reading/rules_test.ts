import { assert, assertEquals } from "@std/assert";
import { generatorFor } from "@shared/authoring/derived.ts";
import { seededInputs } from "@shared/authoring/inputs/generated.ts";
import { readStatement } from "../statement.ts";
import { RULES } from "./rules.ts";

/** The rules that have read a sentence since this was last cleared. */
const fired = new Set<string>();

function read(input: string, constraints: string[], output = "1") {
  return readStatement(
    `1. Tally\n\nInput: ${input}\nOutput: ${output}\n\nConstraints:\n${constraints.join("\n")}`,
    { onRule: (name) => fired.add(name) },
  );
}

function assertKept(draft: ReturnType<typeof read>, allowed: unknown[], ruledOut: unknown[]) {
  const { problem, unread } = draft;
  assertEquals([unread, problem.breach(allowed)], [[], undefined]);
  assert(problem.breach(ruledOut));
  const made = [...Iterator.from(seededInputs(generatorFor(problem))).take(15)];
  assertEquals(made.filter(({ args }) => !problem.breach(args)).length, 15);
}

const LIMITS: Record<string, string[]> = {
  a: ["1 <= a.length <= 20", "0 <= a[i] <= 99"],
  b: ["1 <= b.length <= 20", "0 <= b[i] <= 99"],
  s: ["1 <= s.length <= 20", "s consists of lowercase letters, '(' and ')'."],
  t: ["1 <= t.length <= 20", "t consists of lowercase letters."],
  g: ["1 <= g.length, g[i].length <= 5", "0 <= g[i][j] <= 2"],
  n: ["2 <= n <= 9"],
  edges: ["1 <= edges.length <= 20", "edges[i] = [u, v]", "0 <= u, v < n"],
  graph: ["1 <= graph.length <= 9", "0 <= graph[i].length, graph[i][j] < graph.length"],
  e: ["0 <= e.length <= 20", "0 <= e[i] <= 9"],
  m: ["1 <= m.length <= 20", "-1 <= m[i] <= 99"],
  c: ["c.length == 5", "c consists of digits and ':'."],
  ring: ["3 <= ring.length <= 9", "ring[i] = [u, v]", "0 <= u, v < ring.length"],
  d: ["1 <= d.length <= 20", "d consists of digits."],
  w: ["1 <= w.length <= 20", "w consists of lowercase letters and spaces."],
  x: ["1 <= x.length <= 20", "x consists of digits, '+', '-', '(', ')' and ' '."],
  p: ["1 <= p.length <= 20", "p consists of 'a', '.' and '*'."],
  r: ["1 <= r.length <= 9", "r[i] = [lo, hi]", "0 <= lo < hi <= 99"],
  tickets: [
    "1 <= tickets.length <= 9",
    "tickets[i].length == 2",
    "tickets[i][j] is 'A', 'B' or 'S'.",
  ],
  parent: ["1 <= parent.length <= 9", "-1 <= parent[i] <= 9"],
  grid: ["1 <= grid.length, grid[i].length <= 5", "0 <= grid[i][j] <= 9"],
  root: ["The number of nodes is in the range [1, 20].", "0 <= Node.val <= 9"],
};

/** For each rule: an input that keeps its example, and the arguments of one that breaks it. */
const INPUTS: Record<string, [kept: string, broken: string]> = {
  "comparison": ["a = [1,2], n = 2", "[1],2"],
  "for each index or node": ["a = [1], n = 2", "[1,2],2"],
  "range in words": ["a = [1,2], n = 3", "[1,2],4"],
  "length in words": ["root = [1,2]", "[1,2,3,4]"],
  "minus one or a range": ["m = [-1,9]", "[0]"],
  "remainder": ["a = [1,2]", "[1]"],
  "prime or power of two": ["a = [2,7]", "[9]"],
  "at some index": ["a = [1,7], n = 3", "[1,3],3"],
  "columns": ["g = [[1,2]]", "[[1]]"],
  "same length": ["a = [1], b = [2]", "[1],[1,2]"],
  "distinct": ["a = [1,2]", "[1,1]"],
  "sorted": ["a = [1,2]", "[1,1]"],
  "sorted matrix": ["grid = [[0,1],[1,2]]", "[[1,2],[0,2]]"],
  "permutation": ["a = [2,1]", "[1,3]"],
  "rearrangement": ['s = "ab", t = "ba"', '"ab","bb"'],
  "rotated": ["a = [2,0,1]", "[1,0,2]"],
  "mountain": ["a = [1,3,2]", "[1,2,3]"],
  "reachable end": ["a = [2,0,0]", "[1,0,1]"],
  "repeated values": ["a = [1,2,1]", "[1,2,3]"],
  "disjoint intervals": ["r = [[1,2],[4,5]]", "[[1,5],[2,3]]"],
  "count of a value": ["g = [[0,2]]", "[[2,2]]"],
  "member": ["a = [2,3], n = 3", "[2,3],4"],
  "letters or values": ['s = "ab"', '"c"'],
  "first or last letter": ['s = "(a"', '"a("'],
  "single spaces": ['w = "a b"', '"a  b"'],
  "no leading zero": ['d = "10"', '"01"'],
  "time of day": ['c = "09:30"', '"29:30"'],
  "brackets or palindrome": ['s = "(a)"', '")("'],
  "valid expression": ['x = "1 + (2-3)"', '"1+"'],
  "valid pattern": ['p = "a*.*"', '"*a"'],
  "no repeated edges": ["n = 3, edges = [[0,1]]", "2,[[0,1],[0,1]]"],
  "distinct pairs": ["n = 3, edges = [[0,1]]", "2,[[0,1],[0,1]]"],
  "no loops": ["n = 3, edges = [[0,1]]", "2,[[1,1]]"],
  "no loops or repeats": ["n = 3, edges = [[0,1]]", "2,[[1,1]]"],
  "undirected": ["graph = [[1],[0],[]]", "[[1],[]]"],
  "connected": ["n = 3, edges = [[0,1],[2,1]]", "3,[[0,1],[1,0]]"],
  "acyclic": ["graph = [[1],[]]", "[[1],[0]]"],
  "route": ['tickets = [["A","B"],["S","A"]]', '[["S","B"],["S","A"]]'],
  "tree": ["n = 2, edges = [[0,1]]", "2,[[0,1],[1,0]]"],
  "tree and one more edge": ["ring = [[0,1],[1,2],[0,2]]", "[[0,1],[1,2],[2,1]]"],
  "parents": ["parent = [-1,0]", "[-1,2,1]"],
  "search tree": ["root = [2,1]", "[1,2]"],
  "shape of a tree": ["root = [1,2]", "[1,null,2]"],
  "height of a tree": ["root = [1,2]", "[1,2,null,3]"],
};

/** For each rule about a class: calls that break its example. */
const CALLS: Record<string, string> = {
  "number of calls": "add 1 1, peek, peek, peek, peek, peek",
  "in one method": "add 9 1, remove 9",
  "rising arguments": "add 1 2, add 2 2",
  "new key": "add 1 1, add 1 2",
  "known key": "add 1 1, remove 2",
  "an item to take": "add 1 1, remove 1, peek",
};

function assertReads(promise: string, example: string, broken: string) {
  const names = example.match(/\w+(?= =)/g)!, limits = names.flatMap((name) => LIMITS[name]);
  const [kept, args] = [example.replace(/\w+ =/g, ""), broken].map((one) => JSON.parse(`[${one}]`));
  assertEquals(read(example, limits).problem.breach(args), undefined);
  assertKept(read(example, [...limits, promise]), kept, args);
}

/** The rules whose examples need a test of their own. */
const OTHERS: Record<string, (promise: string) => void> = {
  "range of the answer"(promise) {
    const { problem, unread } = read("n = 2", [...LIMITS.n, promise]);
    const verdicts = [2 ** 31 - 1, 2 ** 31].map((answer) => problem.output!.isPromised!(answer));
    assertEquals([unread, verdicts], [[], [true, false]]);
    assertEquals(read("n = 2", [...LIMITS.n, promise], "3000000000").unread, [promise]);
  },
  "permission or advice": (promise) =>
    assertEquals(read("a = [1]", [...LIMITS.a, promise]).source, read("a = [1]", LIMITS.a).source),
  "argument from a list": (promise) => readShelf(promise, ["add", [5]])("drop", 6),
};

for (const [name, { example }] of Object.entries(RULES)) {
  Deno.test(`the rule "${name}" reads: ${example}`, () => {
    fired.clear();
    if (name in OTHERS) OTHERS[name](example);
    else if (name in CALLS) assertReadsCalls(example, CALLS[name]);
    else assertReads(example, ...INPUTS[name]);
    assert(fired.has(name), [...fired].join());
  });
}

/** Other wordings: a promise, an input that keeps it, and the arguments of one that breaks it. */
const PROMISES = [
  ["Each row is sorted in ascending order.", "grid = [[1,2],[0,4]]", "[[2,1]]"],
  ["e is not empty.", "e = [1]", "[]"],
  ["Exactly one value of a is repeated.", "a = [1,1,2]", "[1,1,0,0]"],
  ["a has a majority element.", "a = [1,1,2]", "[1,2]"],
  ["a holds powers of two.", "a = [1,8]", "[6]"],
  ["n does not appear in a.", "a = [2,3], n = 4", "[2,3],3"],
  ["All the values of a and b are distinct.", "a = [1], b = [2]", "[1],[1]"],
  ["a[i] != a[i + 1]", "a = [1,2,1]", "[1,1]"],
  ["s is a palindrome.", 's = "aba"', '"ab"'],
  ["There is at least one wall.", "g = [[1,1]]", "[[0,2]]"],
  ["Any town can be reached from any other.", "n = 2, edges = [[0,1]]", "3,[[0,1]]"],
  ["The roads have no cycle.", "n = 3, edges = [[0,1]]", "2,[[0,1],[1,0]]"],
  ["root is a perfect binary tree.", "root = [1,2,3]", "[1,2]"],
  ["root is a full binary tree.", "root = [1,2,3]", "[1,2,3,4]"],
  ["a has at least one odd value.", "a = [2,7]", "[2,4]"],
  ["The size of a is always smaller than n.", "a = [1], n = 2", "[1,2],2"],
  ["a[i] is a positive integer for every valid i.", "a = [1]", "[0]"],
  ["a[i] is an odd number between 3 and 9.", "a = [3,9]", "[4]"],
  ["g has at least one 1 and at least one 2.", "g = [[1,2]]", "[[1,0]]"],
  ["There is a unique path between any two towns.", "n = 2, edges = [[0,1]]", "2,[[0,1],[1,0]]"],
  ["ui < ui+1", "n = 3, edges = [[0,1],[1,0]]", "3,[[1,0],[0,1]]"],
  [
    "The first number of each row is greater than the last number of the previous row.",
    "grid = [[1,2],[3,4]]",
    "[[1,3],[2,4]]",
  ],
];

for (const [promise, example, broken] of PROMISES) {
  Deno.test(`reads ${promise}`, () => assertReads(promise, example, broken));
}

Deno.test("tokens in reverse Polish notation form an expression", () => {
  const draft = read('tokens = ["2","-7","*"]', [
    "1 <= tokens.length <= 99",
    'tokens[i] is either an operator: "+", "-", "*", or "/", or an integer in the range [-9, 9].',
    "tokens is a valid expression in reverse Polish notation.",
  ]);
  assertKept(draft, [["9", "1", "/"]], [["9", "0", "/"]]);
});

Deno.test("edges with no stated limits join nodes up to n", () => {
  assertKept(
    read("n = 2, edges = [[0,1]]", [
      "2 <= n <= 200",
      "1 <= edges.length <= 9",
      "edges[i].length == 2",
    ]),
    [113, [[1, 112]]],
    [3, [[0, 3]]],
  );
});

Deno.test("a distinct column of strings has no string twice", () => {
  const draft = read('rows = [["ab","c"],["d","c"]]', [
    ...[
      "1 <= rows.length <= 9",
      "rows[i] = [keyi, valuei]",
      "1 <= keyi.length, valuei.length <= 3",
    ],
    ...["keyi and valuei consist of lowercase letters.", "Each keyi in rows is unique."],
  ]);
  assertKept(draft, [[["aa", "a"]]], [[["a", "b"], ["a", "c"]]]);
});

Deno.test("a second promise in the same sentence is not lost", () => {
  const promise = "a is a mountain array, and its peak is lucky.";
  assertEquals(read("a = [1,3,2]", [...LIMITS.a, promise]).unread, [promise]);
});

Deno.test("names that nothing defines are the columns of the only rows", () => {
  const limits = ["1 <= r.length <= 9", "r[i].length == 2", "0 <= pi <= 3", "5 <= qi <= 8"];
  assertKept(read("r = [[1,6]]", limits), [[[3, 5]]], [[[5, 3]]]);
});

Deno.test("a key word in the story is no promise, unless it may be about an argument", () => {
  const unread = (prose: string): number =>
    readStatement(`1. Tally\n${prose}\nInput: ages = [1,1]\nOutput: 1
Constraints:\n1 <= ages.length, ages[i] <= 9`).unread.length;
  assertEquals(["badge", "age"].map((noun) => unread(`There are cats, each of a valid ${noun}.`)), [
    0,
    1,
  ]);
});

/** "add 1 2, peek" as the two lists of an input. */
function calls(text: string) {
  const all = text.split(", ").map((call) => call.split(" "));
  return [["Box", ...all.map(([name]) => name)], [
    [],
    ...all.map(([, ...args]) => args.map(Number)),
  ]];
}

function assertReadsCalls(promise: string, broken: string) {
  const example = calls("add 1 2, add 2 3, peek, remove 1");
  const draft = readStatement(
    `1. Box\nvoid add(int id, int time) stores it. void remove(int id) drops it.
Input\n${example.map((list) => JSON.stringify(list)).join("\n")}\nOutput\n[null,null,null,1,null]
Constraints:\n1 <= id, time <= 1000\nAt most 50 calls will be made.\n${promise}`,
    { onRule: (name) => fired.add(name) },
  );
  assertKept(draft, example, calls(broken));
}

Deno.test("a method that needs an item is told in other words too", () => {
  assertReadsCalls("There will be at least one item before peek is called.", "peek");
  assertReadsCalls("peek is only called after add.", "peek, add 1 1");
});

function readShelf(promise: string, last: [string, number[]]) {
  const example = [["Shelf", "drop", last[0]], [[[4, 5]], [4], last[1]]];
  const draft = readStatement(
    `1. Shelf\nShelf(int[] ids) fills it. void drop(int id) removes one. void add(int id) stores one.
Input\n${example.map((list) => JSON.stringify(list)).join("\n")}\nOutput\n[null,null,null]
Constraints:\n1 <= ids.length, ids[i], id <= 9\nAt most 50 calls will be made.\n${promise}`,
    { onRule: (name) => fired.add(name) },
  );
  return (method: string, id: number) =>
    assertKept(draft, example, [["Shelf", method], [[[4, 5]], [id]]]);
}

Deno.test("the constructor's values count in promises about calls", () => {
  readShelf("Each id given to add is unique.", ["add", [6]])("add", 5);
  readShelf("When add is called, id is not already present.", ["add", [4]])("add", 5);
});
