/** Where a solution indexes its values, and the calls that record what each place really gets. */
import { type AnyNode, namesIn, nodesIn, type Parsed } from "@shared/authoring/loading/syntax.ts";
import type { Lines, Subscript } from "../../trace.ts";

type Indexing = [base: AnyNode, indices: AnyNode[], use: Subscript["use"]];

/** Methods whose arguments are places in their object. */
const METHODS: [RegExp, Subscript["use"]][] = [
  [/^(at|charAt|charCodeAt|codePointAt|get|has)$/, "read"],
  [/^set$/, "written"],
  [/^(cell|neighbours[48]|slice|substring)$/, "pointed"],
];

/** What a node indexes, and with what. A loop that is given the index counts too. */
function indexing(node: AnyNode): Indexing | undefined {
  if (node.type === "MemberExpression" && node.computed) {
    const isChain = node.object.type === "MemberExpression" && node.object.computed;
    const [base, outer] = isChain ? indexing(node.object)! : [node.object, []];
    return [base, [...outer, node.property], "read"];
  }
  const call = node.type === "ForOfStatement" ? node.right : node;
  if (call.type !== "CallExpression" || call.callee.type !== "MemberExpression") return undefined;
  const { object, property, computed } = call.callee, [first] = call.arguments;
  const method = !computed && property.type === "Identifier" ? property.name : "";
  if (node.type === "ForOfStatement") {
    const index = nodesIn(node.left).find((part) => part.type === "ArrayPattern")?.elements[0];
    return method === "entries" && index ? [object, [index], "pointed"] : undefined;
  }
  if (!first || first.type === "SpreadElement") return undefined;
  if (method === "forEach" && "params" in first) {
    return [object, first.params.slice(1, 2), "pointed"];
  }
  const [, use] = METHODS.find(([names]) => names.test(method)) ?? [];
  return use && [object, method === "cell" ? call.arguments : [first], use];
}

/** What is assigned to, also within a pattern such as `[a[i], a[j]]`. */
function assignedBy(node: AnyNode): (AnyNode | null)[] {
  if (node.type === "AssignmentExpression") return [node.left];
  if (node.type === "UpdateExpression") return [node.argument];
  return node.type === "ArrayPattern" ? node.elements : [];
}

function loopVariables(node: AnyNode): string[] {
  const head = node.type === "ForStatement"
    ? node.init
    : "body" in node && "left" in node && node.left;
  return head && head.type === "VariableDeclaration"
    ? head.declarations.flatMap(({ id }) => namesIn(id))
    : [];
}

/** `openings` has the start of the call that each base and each index is to be wrapped in. */
export function subscriptsIn(
  { code, tree }: Parsed,
  linesOf: (node: AnyNode) => Lines,
): { subscripts: Subscript[]; openings: Map<AnyNode, string> } {
  const textOf = ({ start, end }: AnyNode): string => code.slice(start, end).trim();
  const nodes = nodesIn(tree), assigned = new Set(nodes.flatMap(assignedBy));
  const loops = nodes.filter((node) => loopVariables(node).length > 0);
  // In `best[i][j]`, the part `best[i]` is no subscript of its own. After `new`, no call may stand.
  const skipped = new Set<AnyNode>(nodes.flatMap((node) => {
    if (node.type === "NewExpression") return nodesIn(node.callee);
    const isOuter = node.type === "MemberExpression" && node.computed;
    return isOuter && node.object.type === "MemberExpression" ? [node.object] : [];
  }));
  const subscripts: Subscript[] = [], openings = new Map<AnyNode, string>();
  for (const node of nodes.filter((node) => !skipped.has(node))) {
    const [base, indices = [], use = "read"] = indexing(node) ?? [];
    // A call round `a?.b` would end its chain early.
    if (!base || indices.length === 0 || /^super$|\?\./.test(textOf(base))) continue;
    openings.set(base, ` __trace.base(${subscripts.length}, (`);
    for (const index of use === "pointed" ? [] : indices) {
      openings.set(index, ` __trace.index(${subscripts.length}, (`);
    }
    subscripts.push({
      name: textOf(base),
      indices: indices.map(textOf),
      use: assigned.has(node) ? "written" : use,
      wraps: /^\)*\.at\(/.test(code.slice(base.end, node.end)),
      loops: Object.fromEntries(
        loops.filter(({ start, end }) => start <= node.start && node.end <= end)
          .flatMap((loop) => loopVariables(loop).map((name) => [name, linesOf(loop)])),
      ),
    });
  }
  return { subscripts, openings };
}
