import { assert, assertEquals } from "@std/assert";
import { generatorFor } from "@shared/authoring/derived.ts";
import { seededInputs } from "@shared/authoring/inputs/generated.ts";
import { breach } from "@shared/authoring/declaration/limits.ts";
import { readStatement } from "../statement.ts";

function read(input: string, constraints: string[], output = "1") {
  return readStatement(
    `1. Tally\n\nInput: ${input}\nOutput: ${output}\n\nConstraints:\n${constraints.join("\n")}`,
  );
}

function assertKept(draft: ReturnType<typeof read>, allowed: unknown[], ruledOut: unknown[]) {
  const { problem, unread } = draft;
  assertEquals([unread, breach(problem, allowed)], [[], undefined]);
  assert(breach(problem, ruledOut));
  const made = [...Iterator.from(seededInputs(generatorFor(problem))).take(15)];
  assertEquals(made.filter(({ args }) => !breach(problem, args)).length, 15);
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
  root: ["The number of nodes is in the range [1, 20].", "0 <= Node.val <= 9"],
};

/** A promise, an example that keeps it, and the arguments of an input that breaks it. */
const PROMISES = [
  ["a was sorted, and then rotated at some index.", "a = [2,0,1]", "[1,0,2]"],
  ["a is a mountain array.", "a = [1,3,2]", "[1,2,3]"],
  ["Exactly one value of a is repeated.", "a = [1,1,2]", "[1,1,0,0]"],
  ["Every value in a occurs twice, except for one.", "a = [1,2,1]", "[1,2,3]"],
  ["Each value occurs at most twice.", "a = [1,1]", "[1,1,1]"],
  ["a has a majority element.", "a = [1,1,2]", "[1,2]"],
  ["a[i] is prime.", "a = [2,7]", "[9]"],
  ["a holds powers of two.", "a = [1,8]", "[6]"],
  ["n occurs in a.", "a = [2,3], n = 3", "[2,3],4"],
  ["n does not appear in a.", "a = [2,3], n = 4", "[2,3],3"],
  ["All the values of a and b are distinct.", "a = [1], b = [2]", "[1],[1]"],
  ["s is an anagram of t.", 's = "ab", t = "ba"', '"ab","bb"'],
  ["No two adjacent values are equal.", "a = [1,2,1]", "[1,1]"],
  ["a[i] != a[i + 1]", "a = [1,2,1]", "[1,1]"],
  ["s starts with '('.", 's = "(a"', '"a("'],
  ["s is a palindrome.", 's = "aba"', '"ab"'],
  ["s is a valid parentheses string.", 's = "(a)"', '")("'],
  ["There is exactly one 2 in g.", "g = [[0,2]]", "[[2,2]]"],
  ["There is at least one wall.", "g = [[1,1]]", "[[0,2]]"],
  ["g is sorted both row-wise and column-wise.", "g = [[0,1],[1,2]]", "[[1,2],[0,2]]"],
  ["The graph is connected.", "n = 3, edges = [[0,1],[2,1]]", "3,[[0,1],[1,0]]"],
  ["Any town can be reached from any other.", "n = 2, edges = [[0,1]]", "3,[[0,1]]"],
  ["The roads have no cycle.", "n = 3, edges = [[0,1]]", "2,[[0,1],[1,0]]"],
  ["The input is a DAG.", "graph = [[1],[]]", "[[1],[0]]"],
  ["If graph[u] contains v, then graph[v] contains u.", "graph = [[1],[0],[]]", "[[1],[]]"],
  ["The depth of the tree is at most 2.", "root = [1,2]", "[1,2,null,3]"],
  ["root is a complete binary tree.", "root = [1,2]", "[1,null,2]"],
  ["root is a perfect binary tree.", "root = [1,2,3]", "[1,2]"],
  ["root is a full binary tree.", "root = [1,2,3]", "[1,2,3,4]"],
  ["There exists an index i such that a[i] > n.", "a = [1,7], n = 3", "[1,3],3"],
  ["a has at least one odd value.", "a = [2,7]", "[2,4]"],
  ["a and b are not the same.", "a = [1], b = [2]", "[1],[1]"],
  ["n must not exceed the sum of a.", "a = [1,2], n = 3", "[1,2],4"],
  ["The size of a is always smaller than n.", "a = [1], n = 2", "[1,2],2"],
  ["a[i] is a positive integer for every valid i.", "a = [1]", "[0]"],
  ["a[i] is an odd number between 3 and 9.", "a = [3,9]", "[4]"],
  ["g has at least one 1 and at least one 2.", "g = [[1,2]]", "[[1,0]]"],
  ["n is a valid index of a.", "a = [1,2,3], n = 2", "[1,2],2"],
  ["There is a unique path between any two towns.", "n = 2, edges = [[0,1]]", "2,[[0,1],[1,0]]"],
  ["The sum of a and b is at most 60.", "a = [1], b = [2]", "[40],[40]"],
  ["ui < ui+1", "n = 3, edges = [[0,1],[1,0]]", "3,[[1,0],[0,1]]"],
];

for (const [promise, example, broken] of PROMISES) {
  Deno.test(`reads ${promise}`, () => {
    const names = example.match(/\w+(?= =)/g)!, limits = names.flatMap((name) => LIMITS[name]);
    const [kept, args] = [example.replace(/\w+ =/g, ""), broken].map((one) =>
      JSON.parse(`[${one}]`)
    );
    assertEquals(breach(read(example, limits).problem, args), undefined);
    assertKept(read(example, [...limits, promise]), kept, args);
  });
}

Deno.test("a promise about the answer is kept with the output, unless an example breaks it", () => {
  const promise = "The answer fits in a 32-bit integer.";
  const { problem, unread } = read("n = 2", [...LIMITS.n, promise]);
  const verdicts = [2 ** 31 - 1, 2 ** 31].map((answer) => problem.output!.isPromised!(answer));
  assertEquals([unread, verdicts], [[], [true, false]]);
  assertEquals(read("n = 2", [...LIMITS.n, promise], "3000000000").unread, [promise]);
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

for (
  const [promise, broken] of [
    ["peek and remove are only called on a non-empty box.", "add 1 1, remove 1, peek"],
    ["There will be at least one item before peek is called.", "peek"],
    ["peek is only called after add.", "peek, add 1 1"],
    ["The values of time are strictly increasing.", "add 1 2, add 2 2"],
    ["Each id given to add is unique.", "add 1 1, add 1 2"],
    ["For each call to remove, id exists in the box.", "add 1 1, remove 2"],
    ["In remove, id <= 5", "add 9 1, remove 9"],
    ["The sum of time over all calls is at most 1500.", "add 1 900, add 2 900"],
  ]
) {
  Deno.test(`reads ${promise}`, () => {
    const example = calls("add 1 2, add 2 3, peek, remove 1");
    const draft = readStatement(
      `1. Box\nvoid add(int id, int time) stores it. void remove(int id) drops it.
Input\n${example.map((list) => JSON.stringify(list)).join("\n")}\nOutput\n[null,null,null,1,null]
Constraints:\n1 <= id, time <= 1000\nAt most 50 calls will be made.\n${promise}`,
    );
    assertKept(draft, example, calls(broken));
  });
}

function readShelf(promise: string, last: [string, number[]]) {
  const example = [["Shelf", "drop", last[0]], [[[4, 5]], [4], last[1]]];
  const draft = readStatement(
    `1. Shelf\nShelf(int[] ids) fills it. void drop(int id) removes one. void add(int id) stores one.
Input\n${example.map((list) => JSON.stringify(list)).join("\n")}\nOutput\n[null,null,null]
Constraints:\n1 <= ids.length, ids[i], id <= 9\nAt most 50 calls will be made.\n${promise}`,
  );
  return (method: string, id: number) =>
    assertKept(draft, example, [["Shelf", method], [[[4, 5]], [id]]]);
}

Deno.test("the constructor's values count in promises about calls", () => {
  readShelf("id is one of ids.", ["add", [5]])("drop", 6);
  readShelf("Each id given to add is unique.", ["add", [6]])("add", 5);
  readShelf("When add is called, id is not already present.", ["add", [4]])("add", 5);
});
