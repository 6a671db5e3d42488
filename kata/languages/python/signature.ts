/** What Python code is told of a problem. */
import { stepSignature, type TypedSignature, typedSignatureOf } from "@shared/authoring/call.ts";
import type { Problem } from "@shared/authoring/contract.ts";
import { nodeClassOf } from "@shared/authoring/node_classes.ts";
import { UsageError } from "../../system/errors.ts";

export function requireSignature(problem: Problem): TypedSignature {
  const signature = typedSignatureOf(problem);
  if (signature) return signature;
  throw new UsageError(
    `${problem.id} does not declare the types of its arguments, so it has no form in Python. ` +
      "A whole program can be judged with --cmd.",
  );
}

/** As `kata_harness` reads it. */
export function problemSettings(problem: Problem): object {
  const signature = requireSignature(problem);
  const steps = signature.decoder &&
    { encode: stepSignature(signature, "encode"), decode: stepSignature(signature, "decode") };
  return { signature, steps, nodeClass: nodeClassOf(signature)?.name };
}
