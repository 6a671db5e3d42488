/**
 * What the learner's tests get in place of their own solution while they are graded. It runs in a
 * process of its own, with no permissions.
 */
import { Script } from "node:vm";
import { answerOf, type Entry } from "@shared/authoring/call.ts";
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { checkValue } from "@shared/authoring/declaration/output.ts";
import { Flattener, glimpse, type Shape, toLive } from "@shared/authoring/declaration/shape.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import type { ListNode, TreeNode } from "@shared/nodes.ts";
import { otherAnswer, type Way } from "./other_answers.ts";

export interface Role {
  problem: Problem;
  reference: Entry;
  /** Answer as this wrong solution does. */
  mistake?: Entry;
  /** Or give another right answer, with the help of these right solutions. */
  way?: Way;
  rivals?: Entry[];
}

type Callable = (...args: unknown[]) => unknown;
type Class = new (...args: unknown[]) => Record<string, Callable>;

/** How the lines start that it prints for `grade` to read. */
export const ANSWERED = "[answered] ", OUT_OF_BOUNDS = "[out of bounds] ";
/** A brute force that needs longer is not asked again. */
const RIVAL_MS = 150;

function unlessItThrows<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Nothing for a value of the wrong type. */
const plain = (shape: Shape, value: unknown): unknown =>
  unlessItThrows(() => new Flattener(true).plain(shape, value));

/** The input that these arguments stand for. A cycle's position is read from its list. */
function plainArguments(params: Shape[], live: unknown[]): Input {
  const places = new Map<ListNode, number>(), hasCycle = params.includes("cycle-at");
  let node = hasCycle ? live[params.indexOf("linked")] as ListNode | null : null;
  for (; node && !places.has(node); node = node.next) places.set(node, places.size);
  return params.map((shape, i) => {
    if (shape === "cycle-at") return places.get(node!) ?? -1;
    if (shape === "tree-node") return (live[i] as TreeNode | null)?.val;
    if (shape === "linked" && hasCycle) return [...places.keys()].map(({ val }) => val);
    return plain(shape, live[i]);
  });
}

const text = (value: unknown): string => oneLine(JSON.stringify(value) ?? glimpse(value), 200);

/** Prints a call and its answer, for when the test then fails. */
function tell(name: string, args: unknown[], verb: string, answer: unknown): void {
  const call = `${name}(${oneLine(args.map(text).join(", "), 200)})`;
  console.log(`\n${ANSWERED}${call} ${verb} ${text(answer)}`);
}

/** Why the statement rules an input out, if it does. */
function outOfBounds(problem: Problem, args: Input): string | undefined {
  try {
    return problem.breach(problem.declaration ? args : problem.parse(problem.format(args)));
  } catch (error) {
    return (error as Error).message;
  }
}

/** A checker may throw on a guess that no solution would give. */
const accepts = ({ output }: Problem, args: Input, expected: unknown, actual: unknown): boolean =>
  unlessItThrows(() => checkValue(output, args, expected, actual) === undefined) ?? false;

function* rivalAnswers({ problem, rivals = [] }: Role, args: Input): Iterable<unknown> {
  for (const rival of [...rivals]) {
    const call = (): string => answerOf(problem.signature, rival, args);
    const answer = unlessItThrows(() => {
      const text = new Script("call()").runInNewContext({ call }, { timeout: RIVAL_MS });
      return problem.output.shape === "text" ? text : JSON.parse(text);
    });
    if (answer === undefined) rivals.splice(rivals.indexOf(rival), 1);
    else yield answer;
  }
}

function standInFunction(role: Role): Callable {
  const { problem, reference, mistake, way } = role;
  const { entry, params, result, changes } = problem.signature;
  const shape = changes === undefined ? result : params[changes];
  return (...live) => {
    const args = plainArguments(params, live);
    const beyond = outOfBounds(problem, args);
    // No answer to such an input is wrong, so it can catch nothing.
    if (beyond) console.log(`\n${OUT_OF_BOUNDS}${oneLine(beyond, 200)}`);
    if (mistake) return ((beyond ? reference : mistake) as Callable)(...live);

    let returned = (reference as Callable)(...live);
    if (shape === "list-node") return returned; // A node of a cycle has no plain value to show.
    const given = changes === undefined ? returned : live[changes];
    let answer = shape === "tree-node" ? (given as TreeNode | null)?.val : plain(shape, given);
    if (way && !beyond) {
      const right = answer,
        isRight = (guess: unknown): boolean => accepts(problem, args, right, guess);
      answer = otherAnswer(way, right, args, isRight, rivalAnswers(role, args));
      if (answer !== right && changes === undefined) returned = toLive(shape, answer);
      else if (answer !== right) Object.assign(live[changes!] as object, toLive(shape, answer));
    }
    tell(entry, args, changes === undefined ? "gives" : "leaves", answer);
    return returned;
  };
}

function standInClass({ problem, reference, mistake, way }: Role): Entry {
  if (mistake) return mistake;
  const { entry, methods } = problem.signature;
  return class {
    [method: string]: Callable;

    constructor(...first: unknown[]) {
      // Not a subclass, since one of its methods may call another.
      const inner = new (reference as Class)(...first);
      for (const [name, { params, result }] of Object.entries(methods!)) {
        this[name] = (...live) => {
          const args = params.map((shape, i) => plain(shape, live[i])),
            returned = inner[name](...live);
          if (result === "void") return returned;
          const right = plain(result, returned), calls = [[entry, name], [first, args]];
          const isRight = (guess: unknown): boolean =>
            accepts(problem, calls, [null, right], [null, guess]);
          const answer = way && right !== undefined
            ? otherAnswer(way, right, args, isRight)
            : right;
          tell(name, args, "gives", answer);
          return answer === right ? returned : toLive(result, answer);
        };
      }
    }
  };
}

export function standIn(role: Role): Entry {
  return role.problem.signature.methods ? standInClass(role) : standInFunction(role);
}
