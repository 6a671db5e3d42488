/** What `kata_harness` is told of a problem. */
import type { Signature } from "@shared/authoring/call.ts";
import { nodeClassOf } from "@shared/authoring/declaration/node_classes.ts";
import { type Plan, planned, planOf } from "../calling/plan.ts";

/** A pair gets a last method for the whole round trip, which tests and traces make in one process. */
export function settingsOf(signature: Signature): { plan: Plan; nodeClass: string } {
  const plan = planOf(signature);
  if (plan.kind === "pair") plan.methods.push(planned("round trip", signature));
  return { plan, nodeClass: nodeClassOf(signature)?.name ?? "" };
}
