/** Rules for trees of nodes, and for graphs as edges, parents or lists of neighbours. */
import { operation, refTo } from "../../expression.ts";
import { type Claim, compared, NO_CLAIMS, UNREAD } from "../../facts.ts";
import type { Part } from "../../parts.ts";
import { each, form, isMatrix, isText, isTree, type Reader, type Rule, wrapped } from "../rule.ts";
import { type Context, EDGES, subjects } from "../subjects.ts";
import { firstNodeOf, isRows, noRepeatedEdges, uniqueness } from "../traits.ts";

type EdgeReader = (edges: Part, context: Context) => Claim[] | undefined;

const endsOf = (edges: Part): Part[] => [0, 1].map((end) => edges.at("each")!.at(end)!);
const ONE_MORE = /started as a tree\b[^.]*\bone (additional|more|extra) edge/i;
const NO_GRAPH = String.raw`(?:there is|(?:it|the (?:given |input )?graph) has) no`;

/** Claims for the list of a graph's edges, found by its name or as the only list of rows. */
function edgeClaims(
  context: Context,
  claims: EdgeReader,
  name: string = "edges",
): Claim[] | undefined {
  const { args } = context.names, rows = args.filter(isRows);
  // A graph of nodes is connected and simple as it is.
  if (args.some(({ shape }) => shape === "graph")) return NO_CLAIMS;
  const lists = subjects(context, name) ?? context.names.parts("edges") ?? (rows[1] ? [] : rows);
  const all = lists.map((list) => claims(list, context));
  return all[0] && all.flatMap((own) => own ?? [UNREAD]);
}

/** Node 0 has the parent -1, and each other node has a node. */
function parentsOf(part: Part): Claim[] {
  const item = part.at("each")!;
  return [
    [compared(-1, "<=", item)],
    [compared(item, "<", part.at("length")!)],
    ...wrapped(part, "asParents"),
  ];
}

/** A list of edges, or of each node's parent. */
function treeShape(part: Part): Claim[] {
  if (part.isNodes) return NO_CLAIMS;
  if (part.leaf.shape === "number" && part.leaf.parent === part) return parentsOf(part);
  if (!isMatrix(part) || !isRows(part)) return [UNREAD];
  const first = firstNodeOf(part), bounds = endsOf(part).map((end) => [compared(first, "<=", end)]);
  return [...wrapped(part, "formingTree", first), ...bounds];
}

/** The claims for "a tree", where the sentence does not say which argument holds it. */
function trees({ names }: Context): Claim[] {
  const edges = names.args.filter(({ name }) => /^(edge|road|parent|par$|connection)/.test(name));
  if (edges.length > 0) return edges.flatMap(treeShape);
  const lists = names.args.filter((one) => one.at("each") && !/^quer/.test(one.name));
  if (lists.length === 0 || names.nodes().length > 0) return NO_CLAIMS;
  const rows = lists.filter(isMatrix);
  return rows.length === 1 ? treeShape(rows[0]) : [UNREAD];
}

/** A graph is the neighbours of each node, or else a list of edges. */
function graph(kind: string, ofEdges: EdgeReader): Reader {
  const ofRows: EdgeReader = (list, context) =>
    isRows(list) && isMatrix(list) ? ofEdges(list, context) : undefined;
  return (said) => {
    const lists = said.names.args.filter(isMatrix).find(({ name }) =>
      /^(graph|adj|friends|neighbo)/.test(name)
    );
    if (!lists) return edgeClaims(said, ofRows);
    const limits = [lists.at("each")!.at("length")!, lists.leaf]
      .flatMap((one) => [[compared(0, "<=", one)], [compared(one, "<", lists.at("length")!)]]);
    return [...wrapped(lists, "adjacency", kind), ...limits];
  };
}

export const GRAPH_RULES: Record<string, Rule> = {
  "no repeated edges": {
    example: "There are no repeated edges",
    forms: [
      form`${NO_GRAPH} (?:duplicate|repeat|multi|parallel)\w*[ -](?<noun>\w+)(?: (?:in|among|on) (?<owner>.+)| between .+)?`,
      form`(?:there is )?at most one (?:${EDGES}) .*|no two \w+ is connected by more than one \w+`,
      form`(?:each|every|any) (?:\w+ )?(?:pair|two)[\w ]* at most one (?:${EDGES})[\w ]*`,
    ],
    words: [
      /\b(no two|no 2|all|each|every)\b.*\b(same|distinct|different) (?<place>cell|square|point|position|location|coordinate)/i,
    ],
    read(said) {
      const { noun, owner = noun, place } = said.groups,
        isOrdered = !!place || (!!noun && said.isDirected);
      return edgeClaims(said, (list) => {
        const item = list.at("each") ?? list;
        return [noun && !item.isList ? uniqueness(item) : noRepeatedEdges(list, isOrdered)];
      }, owner);
    },
  },
  "distinct pairs": {
    example: "All the pairs (u, v) are distinct",
    forms: [
      form`(?:all|each) (?:the )?(?:pairs?|tuples?)? ?[[(](?<listed>\w+(?:, ?\w+)+)[\])](?: in \w+)? (?:is distinct|occur at most .*)`,
    ],
    read(said) {
      const { names, groups, isDirected } = said;
      const columns = groups.listed.split(/, ?/).map((one) => names.parts(one)?.[0]);
      if (!columns[0]) return edgeClaims(said, (list) => [noRepeatedEdges(list, isDirected)]);
      const list = columns[0].parent?.parent, steps = columns.map((one) => one?.step);
      if (!list || !steps.every((step) => typeof step === "number")) return undefined;
      return [noRepeatedEdges(list, isDirected || steps.length > 2, steps)];
    },
  },
  "no loops": {
    example: "There are no self-loops",
    forms: [
      form`${NO_GRAPH} self[- ](?:loops?|edges?)(?: in the graph)?`,
      form`(?:no|an? \w+ (?:cannot|can't|does not)) [\w ]+ (?:itself|himself|herself|themselves)`,
      form`(?<list>\w+)\[(?<index>\w)\] has no \k<index>`,
    ],
    read(said) {
      if (said.groups.list) return said.read(`${said.groups.list}[i][j] != i`);
      const called = said.solution.methods?.find(({ name }) => said.text.split(" ").includes(name));
      const differing = ([a, b, more]: Part[]): Claim[] | undefined =>
        b && !more ? [[compared(a, "!=", b)]] : undefined;
      if (called) return differing(called.params);
      return edgeClaims(said, (list) => differing(isRows(list) ? endsOf(list) : []));
    },
  },
  "no loops or repeats": {
    example: "There are no self-loops or duplicate edges",
    forms: [
      form`(?<start>.+ no) (?<a>self[- ]\w+|\w+ edges),? (?:or|and|and no) (?<b>self[- ]\w+|\w+ edges)(?: in the graph)?`,
    ],
    read: ({ groups: { start, a, b }, read }) => [a, b].flatMap((one) => read(`${start} ${one}`)),
  },
  undirected: {
    example: "If graph[u] contains v, then graph[v] contains u",
    forms: [form`if (\w+)\[(\w)\] has (\w), (?:then )?\1\[\3\] has \2`],
    read: graph("undirected", () => undefined),
  },
  connected: {
    example: "The graph is connected",
    words: [
      /\b(?<!not (be |necessarily )?)connected(?=,| (\w+ ){0,2}graph|$| and)/i,
      /\b(reach(able|ed)?|travel)\b.*\b(each|any|every|all|an) ?other\b|\bpath between (any|every|each)\b/i,
    ],
    read: graph("connected", (edges, { names, prose }) => {
      const counts = names.args.filter(({ name }) => /^num[A-Z]/.test(name));
      const count = [...names.parts("n") ?? [], ...counts].find(({ shape }) => shape === "number");
      if (!count || count.root === edges || /\b(strongly|directed)\b/.test(prose)) return undefined;
      return [
        [compared(operation("-", refTo(count), 1), "<=", edges.at("length")!)],
        ...wrapped(edges, "connected", count, firstNodeOf(edges)),
      ];
    }),
  },
  acyclic: {
    example: "The input is a DAG",
    words: [/\b(DAG|acyclic|no (directed |a )?cycles?)\b/i],
    read: graph(
      "acyclic",
      (edges, { isDirected }) => isDirected ? wrapped(edges, "acyclic") : undefined,
    ),
  },
  route: {
    example: 'All tickets form at least one valid itinerary from "S"',
    words: [/\bform (at least one|an?) (valid )?(itinerary|route)/i],
    read: each((part) => isText(part) && isRows(part), (part, { statement }) => {
      const [, start] = statement.match(/\b(?:from|with|at) "(\w+)"/) ?? [];
      return start ? wrapped(part, "formingRoute", start) : [UNREAD];
    }),
  },
  tree: {
    example: "edges represents a valid tree",
    forms: [
      form`@ (?:represents?|forms?|is) (?:a )?(?:valid )?(?:undirected |rooted )?trees?(?: rooted at (?:node )?0)?`,
    ],
    words: [
      /\b(represents?|describes?|forms?) an? (valid )?(rooted |undirected )?tree$|\b(exactly one|only one|distinct) (simple )?path between (any|every|each)\b/i,
    ],
    adjectives: /\b(?<binary>binary )?(n-ary )?(tree \(i\.e\.[^)]*|trees?\b)|\bexactly n - 1 \w+/i,
    read(said) {
      const isOfPlants = /\b(garden|forest|fruit|apple|orchard)/.test(said.prose);
      if (isOfPlants && !/\b(node|edge|vert)/i.test(said.statement)) return NO_CLAIMS;
      if (said.groups.subject) return said.parts.flatMap(treeShape);
      return said.groups.binary && trees(said).length > 0 ? [UNREAD] : trees(said);
    },
  },
  "tree and one more edge": {
    example: "ring started as a tree, with one additional edge",
    forms: [form`the (?:given )?graph is connected`],
    words: [ONE_MORE],
    read(said) {
      if (!ONE_MORE.test(said.statement) || /\bdirected/.test(said.prose)) return undefined;
      return edgeClaims(
        said,
        (list) => isRows(list) ? wrapped(list, "treePlusEdge", firstNodeOf(list)) : undefined,
      );
    },
  },
  parents: {
    example: "0 <= parent[i] < parent.length for i != 0",
    forms: [
      form`0 <= (?<subject>par\w*)\[i\] <=? [^<]+ for (?:all |every )?(?:i (?:!= 0|> 0|>= 1|in \[1, .*)|(?:0 <|1 <=) i <.*)`,
    ],
    read: ({ parts }) => parts.flatMap((part) => part.isList ? parentsOf(part) : [UNREAD]),
  },
  "search tree": {
    example: "root is a valid binary search tree",
    forms: [form`@ is (?:a )?(?:valid )?(?:binary search trees?|BSTs?)`],
    adjectives: /\b(binary search trees?|BSTs?)\b/i,
    read: each(
      isTree,
      (part) => [[{ part, sorted: true, distinct: true }, { part, sorted: true }]],
    ),
  },
  "shape of a tree": {
    example: "root is a complete binary tree",
    words: [/\b(complete|perfect|full)(?= binary tree)/i],
    read: each(isTree, (part, { match }) => wrapped(part, "shaped", match.toLowerCase())),
  },
  "height of a tree": {
    example: "The depth of the tree is at most 2",
    words: [
      /\b(depth|height) of (the|each) [\w -]*tree\b.*?(exceed|equal to|most|,|<=) ?(?<limit>\d[\d *^]*)\]?$/i,
    ],
    read: each(({ isNodes }) => isNodes, (part, { groups, names }) => {
      const [height] = names.term(groups.limit) ?? [];
      if (typeof height !== "number") return [UNREAD];
      return part.shape === "n-ary" ? [[{ part, height }]] : wrapped(part, "ofHeight", height);
    }),
  },
};
