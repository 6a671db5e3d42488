/** A counterexample as statements to paste into a `main` of the learner's own, in C++ or Java. */
import { typedSignatureOf } from "@shared/authoring/call.ts";
import type { Problem, StoredCase } from "@shared/authoring/contract.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import type { ValueType } from "@shared/authoring/declaration/value_type.ts";
import { type ListNode, toList, toTree, type TreeNode } from "@shared/nodes.ts";
import { declaredPlan, type PlannedMethod, uses } from "./plan.ts";
import { commented, legalName } from "./starter.ts";

const LONGEST_CASE = 600;

export type ListType = Exclude<ValueType, string>;

/** What differs between the two languages. */
export interface Syntax {
  typeName(type: ValueType): string;
  nothing: string;
  longSuffix: string;
  list(type: ListType, items: string[]): string;
  /** The statement that makes `name` a new instance. */
  instance(owner: string, name: string, args: string): string;
  /** The statement that fails unless the two are equal. */
  assertEqual(actual: string, expected: string, type: ValueType): string;
}

function literal(syntax: Syntax, type: ValueType, value: unknown): string {
  if (typeof type === "object") {
    return syntax.list(type, (value as unknown[]).map((item) => literal(syntax, type.list, item)));
  }
  const list = (node: ListNode | null): string =>
    node ? `new ListNode(${node.val}${node.next ? `, ${list(node.next)}` : ""})` : syntax.nothing;
  const tree = (node: TreeNode | null): string => {
    const children = node?.left || node?.right ? `, ${tree(node.left)}, ${tree(node.right)}` : "";
    return node ? `new TreeNode(${node.val}${children})` : syntax.nothing;
  };
  if (type === "linked") return list(toList(value as number[]));
  if (type === "tree") return tree(toTree(value as number[]));
  if (type === "long") return `${value}${syntax.longSuffix}`;
  if (type === "double") return `${value}`.replace(/^-?\d+$/, "$&.0");
  if (type === "char") return `'${JSON.stringify(value).slice(1, -1).replace("'", "\\'")}'`;
  return JSON.stringify(type === "string" ? String(value) : value);
}

/** Undefined if the case is too long, or has values that no literal can state. */
export function testText(syntax: Syntax, problem: Problem, stored: StoredCase): string | undefined {
  const signature = typedSignatureOf(problem), { name, input, output } = stored;
  if (!signature || signature.decoder || input.length + output.length > LONGEST_CASE) {
    return undefined;
  }
  const plan = declaredPlan(signature), { owner, methods, isClass, changes } = plan;
  if (uses(plan, "text", "graph", "random-linked", "n-ary", "tree-node", "list-node", "cycle-at")) {
    return undefined;
  }
  const args = problem.parse(input), expected = output === UNKNOWN ? undefined : JSON.parse(output);
  const lines: string[] = [];

  /** C++ takes a list by reference, so each gets a name. So does whatever the call changes. */
  function argumentsOf(
    { names, types }: PlannedMethod,
    values: unknown[],
    suffix: string,
  ): string[] {
    return types.params.map((type, i) => {
      const text = literal(syntax, type, values[i]), variable = legalName(names[i]) + suffix;
      if (typeof type === "string" && i !== changes) return text;
      lines.push(`${syntax.typeName(type)} ${variable} = ${text};`);
      return variable;
    });
  }

  function call(method: PlannedMethod, values: unknown[], answer: unknown, suffix: string): void {
    const passed = argumentsOf(method, values, suffix);
    const text = `solution.${method.name}(${passed.join(", ")})`;
    const type = changes < 0 ? method.types.result : method.types.params[changes];
    const canCompare = !problem.output?.lenient && !/linked|tree/.test(method.result);
    if (type === "void" || answer === undefined) lines.push(`${text};`);
    else if (!canCompare) lines.push(`${text}; // A right answer: ${JSON.stringify(answer)}`);
    else {
      if (changes >= 0) lines.push(`${text};`);
      lines.push(syntax.assertEqual(passed[changes] ?? text, literal(syntax, type, answer), type));
    }
  }

  const [names, calls] = isClass
    ? args as [string[], unknown[][]]
    : [[owner, methods[1].name], [[], args]];
  lines.push(syntax.instance(owner!, "solution", argumentsOf(methods[0], calls[0], "").join(", ")));
  for (let i = 1; i < names.length; i++) {
    const method = methods.slice(1).find((one) => one.name === names[i])!;
    call(method, calls[i], isClass ? expected?.[i] : expected, isClass ? `${i}` : "");
  }
  return `${commented(oneLine(name, 60))}{\n${lines.map((line) => `    ${line}\n`).join("")}}\n`;
}
