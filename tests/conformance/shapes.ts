/** One problem for each way to pass a value, with a right solution in each language. */
import type { Input, Problem } from "@shared/authoring/contract.ts";
import * as s from "@shared/authoring/schema.ts";

export interface ShapeCase {
  problem: Problem;
  /** By language: the bodies that go into its starter, in order. */
  bodies: Record<string, string[]>;
  /** An answer that is a `RegExp` is a complaint, and any other is the plain value. */
  runs: [args: Input, answer: unknown][];
}

const HEADING = { id: "shape", title: "Shape", entry: "solve" };
const LONG = s.int(-(2 ** 53) + 1, 2 ** 53 - 1), WORD = s.word("ab", [0, 9]);
const LETTER = s.oneOf("a", "b"), ODD_TEXT = 'a "b" \\ \n\t, ] é 한 😀';

/** Each is a method that returns its argument, with the values to try it on. */
const ECHOES = {
  anInt: [s.int(-(2 ** 31), 2 ** 31 - 1), 0, -(2 ** 31), 2 ** 31 - 1],
  aLong: [LONG, 2 ** 53 - 1, -(2 ** 53) + 1],
  aDouble: [s.real(), 2, -0.1, 1e-7, 1 / 3],
  aBool: [s.bool(), true, false],
  aChar: [LETTER, "a", '"', "\\", " "],
  aString: [WORD, "", ODD_TEXT],
  ints: [s.list(s.int()), [], [1, -2]],
  longs: [s.list(LONG), [2 ** 40]],
  doubles: [s.list(s.real()), [0.5, 1]],
  bools: [s.list(s.bool()), [true, false]],
  words: [s.list(WORD), [], ["", ODD_TEXT]],
  rows: [s.list(s.list(s.int())), [], [[]], [[1], [], [2, 3]]],
  pairs: [s.list(s.tuple(s.int(), s.int())), [[1, 2]]],
  javaRows: [s.list(s.list(s.int())), [[], [1, 2]]],
  linked: [s.linkedList(s.int()), [], [1, 2, 3]],
  lists: [s.list(s.linkedList(s.int())), [], [[], [1, 2]]],
  tree: [s.tree(s.int()), [], [1, null, 2, 3]],
} as const;
const echoes = Object.entries(ECHOES);
const calls = echoes.flatMap(([name, [, ...values]]) => values.map((value) => ({ name, value })));
const echoing = (first: string, echo: string) => [first, ...echoes.map(() => echo), first];
const length = s.size(0, 9);

export const SHAPES: Record<string, ShapeCase> = {
  "a class, with every plain type, lists and trees": {
    problem: s.defineClass({
      ...HEADING,
      entry: "Echo",
      input: { first: s.int() },
      calls: [0, 99],
      methods: {
        ...Object.fromEntries(
          echoes.map(([name, [x]]) => [name, { input: { x }, output: x }]),
        ),
        nothing: { input: {} },
      },
      javaLists: ["javaRows.x", "javaRows.return"],
    }),
    bodies: {
      typescript: echoing("", "return x;"),
      python: echoing("pass", "return x"),
      cpp: echoing("", "return x;"),
      java: echoing("", "return x;"),
    },
    runs: [[
      [["Echo", "nothing", ...calls.map((c) => c.name)], [[1], [], ...calls.map((c) => [c.value])]],
      [null, null, ...calls.map((c) => c.value)],
    ]],
  },
  "a grid of letters, changed in place": {
    problem: s.defineProblem({
      ...HEADING,
      input: { mark: LETTER, board: s.grid(LETTER, 2, 2) },
      output: s.inPlace("board"),
    }),
    bodies: {
      typescript: ["board[0][0] = mark;"],
      python: ["board[0][0] = mark"],
      cpp: ["board[0][0] = mark;"],
      java: ["board[0][0] = mark;"],
    },
    runs: [[["b", [["a", "a"], ["a", "b"]]], [["b", "a"], ["a", "b"]]]],
  },
  "a tree's node, named by its value": {
    problem: s.defineProblem({
      ...HEADING,
      input: { root: s.tree(s.int()), p: s.treeNode() },
      output: s.treeNode(),
    }),
    bodies: {
      typescript: ["return p == root ? new TreeNode(1) : root.right == p ? root.left : null;"],
      python: ["return TreeNode(1) if p is root else root.left if root.right is p else None"],
      cpp: ["return p == root ? new TreeNode(1) : root->right == p ? root->left : nullptr;"],
      java: ["return p == root ? new TreeNode(1) : root.right == p ? root.left : null;"],
    },
    runs: [[[[1, 2, 3], 3], 2], [[[1, 2, 3], 2], null], [[[1], 1], /not in the tree/]],
  },
  "a list with a cycle, and one of its nodes": {
    problem: s.defineProblem({
      ...HEADING,
      input: { head: s.linkedList(s.int(), length), pos: s.cycleAt(length) },
      output: s.listNode(),
    }),
    bodies: {
      typescript: ["return head.next.next.next;"],
      python: ["return head.next.next.next"],
      cpp: ["return head->next->next->next;"],
      java: ["return head.next.next.next;"],
    },
    runs: [[[[5, 5, 5], 1], 1], [[[5, 5, 5], -1], -1], [[[5], 0], 0]],
  },
  "a deep copy of a graph": {
    problem: s.defineProblem({ ...HEADING, input: { node: s.graph() }, output: s.copyOf("node") }),
    bodies: {
      typescript: ["return node?.neighbors.length == 2 ? node : structuredClone(node);"],
      python: ["return node if node and len(node.neighbors) == 2 else deepcopy(node)"],
      cpp: [
        "if (!node || node->neighbors.size() == 2) return node; " +
        "Node *a = new Node(node->val), *b = new Node(node->neighbors[0]->val); " +
        "a->neighbors.push_back(b); b->neighbors.push_back(a); return a;",
      ],
      java: [
        "if (node == null || node.neighbors.size() == 2) return node; " +
        "Node a = new Node(node.val), b = new Node(node.neighbors.get(0).val); " +
        "a.neighbors.add(b); b.neighbors.add(a); return a;",
      ],
    },
    runs: [[[[]], []], [[[[2], [1]]], [[2], [1]]], [[[[2, 3], [1], [1]]], /not a copy/]],
  },
  "a deep copy of a list with random pointers": {
    problem: s.defineProblem({
      ...HEADING,
      input: { head: s.randomList(s.int()) },
      output: s.copyOf("head"),
    }),
    bodies: {
      typescript: [
        "const a = new _Node(head.val); if (head.random) a.random = a; " +
        "head.next = null; return a;",
      ],
      python: ["a = Node(head.val); a.random = head.random and a; head.next = None; return a"],
      cpp: [
        "Node* a = new Node(head->val); if (head->random) a->random = a; " +
        "head->next = nullptr; return a;",
      ],
      java: [
        "Node a = new Node(head.val); if (head.random != null) a.random = a; " +
        "head.next = null; return a;",
      ],
    },
    runs: [
      [[[[7, 0]]], [[7, 0]]],
      [[[[7, null]]], [[7, null]]],
      [[[[7, 1], [8, null]]], /the input was changed/],
    ],
  },
  "a list that is relinked in place, perhaps into a loop": {
    problem: s.defineProblem({
      ...HEADING,
      input: { head: s.linkedList(s.int()) },
      output: s.inPlace("head"),
    }),
    bodies: {
      typescript: ["head.next = head.next.next ?? head;"],
      python: ["head.next = head.next.next or head"],
      cpp: ["head->next = head->next->next ? head->next->next : head;"],
      java: ["head.next = head.next.next != null ? head.next.next : head;"],
    },
    runs: [[[[1, 2, 3]], [1, 3]], [[[1, 2]], /a list that loops/]],
  },
  "an n-ary tree": {
    problem: s.defineProblem({
      ...HEADING,
      input: { root: s.naryTree(s.int()) },
      output: s.naryTree(s.int()),
    }),
    bodies: {
      typescript: ["return root && root.children[1];"],
      python: ["return root and root.children[1]"],
      cpp: ["return root ? root->children[1] : root;"],
      java: ["return root == null ? null : root.children.get(1);"],
    },
    runs: [[[[]], []], [[[1, null, 3, 2, 4, null, null, 5, 6]], [2, null, 5, 6]]],
  },
  "an encode-decode pair, whose halves share no state": {
    problem: s.defineCodec({
      ...HEADING,
      entry: "encode",
      decoder: "decode",
      input: { x: WORD },
    }),
    bodies: {
      typescript: ['globalThis.left = x; return x + "!";', "return globalThis.left ?? data;"],
      python: ['Codec.left = x; return x + "!"', 'return getattr(Codec, "left", data)'],
      cpp: [
        'setenv("LEFT", "left", 1); return x + "!";',
        'return getenv("LEFT") ? "left" : data;',
      ],
      java: [
        'System.setProperty("left", x); return x + "!";',
        'return System.getProperty("left", data);',
      ],
    },
    runs: [[[""], "!"], [[ODD_TEXT], `${ODD_TEXT}!`]],
  },
};
