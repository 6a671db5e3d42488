/** What Python code is told of a problem. */
import { stepSignature } from "@shared/authoring/call.ts";
import type { Problem } from "@shared/authoring/contract.ts";
import { nodeClassOf } from "@shared/authoring/declaration/node_classes.ts";

/** As `kata_harness` reads it. */
export function problemSettings({ signature }: Problem): object {
  const steps = signature.decoder &&
    { encode: stepSignature(signature, "encode"), decode: stepSignature(signature, "decode") };
  return { signature, steps, nodeClass: nodeClassOf(signature)?.name };
}
