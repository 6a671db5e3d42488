/** What a harness is to call. To it every solution is a class: a function is the method of a `Solution`. */
import { type Method, type Signature, stepSignature } from "@shared/authoring/call.ts";
import { leavesOf } from "@shared/authoring/declaration/shape.ts";
import { LIST_NODE, NODE_CLASSES, type NodeClass, TREE_NODE } from "./nodes.ts";

/** It has only the arguments that are passed, and its `result` is the shape of the answer. */
export interface PlannedMethod extends Method {
  name: string;
}

export interface Plan {
  kind: "function" | "pair" | "class";
  /** The class, unless the entry stands alone. */
  owner?: string;
  /** The constructor comes first. Then the entry, the halves of a pair, or a class's methods. */
  methods: PlannedMethod[];
  /** The argument that holds the answer, or -1. */
  changes: number;
  /** It matters which node is which, so the answer's table must start with the input's nodes. */
  keepsNodes: boolean;
}

const NO_ARGUMENTS: Method = {
  params: [],
  names: [],
  result: "void",
  types: { params: [], result: "void" },
};

export function planned(name: string, { params, result, names, types }: Method): PlannedMethod {
  const passed = <T>(list: T[]): T[] => list.filter((_, i) => params[i] !== "cycle-at");
  return {
    name,
    params: passed(params),
    result,
    names: passed(names),
    types: { ...types, params: passed(types.params) },
  };
}

/** With the site's names, as a starter has them. */
export function planOf(signature: Signature): Plan {
  const { entry, methods, decoder, params, result, changes = -1, copies } = signature;
  const plan = (kind: Plan["kind"], owner: string, first: Method, rest: PlannedMethod[]): Plan => ({
    kind,
    owner,
    methods: [planned(owner, { ...first, result: "void" }), ...rest],
    changes,
    keepsNodes: changes < 0 && (copies || result === "tree-node" || result === "list-node"),
  });
  if (methods) {
    return plan("class", entry, signature, Object.entries(methods).map((one) => planned(...one)));
  }
  if (decoder !== undefined) {
    const halves = [stepSignature(signature, "encode"), stepSignature(signature, "decode")];
    return plan("pair", "Codec", NO_ARGUMENTS, halves.map((half) => planned(half.entry, half)));
  }
  const method = planned(entry, { ...signature, result: params[changes] ?? result });
  return plan("function", "Solution", NO_ARGUMENTS, [method]);
}

/** Those of its arguments and answers. */
export function nodeClassesOf({ methods }: Plan): NodeClass[] {
  const shapes = methods.flatMap(({ params, result }) => [...params, result]).flatMap(leavesOf);
  return [...new Set(shapes.flatMap((shape) => NODE_CLASSES[shape] ?? []))];
}

/** Those that a solution may use without defining them. */
export function preloadedNodes(plan?: Plan): NodeClass[] {
  return [...new Set([LIST_NODE, TREE_NODE, ...plan ? nodeClassesOf(plan) : []])];
}
