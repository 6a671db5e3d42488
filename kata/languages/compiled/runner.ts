/** Runs a solution that is compiled together with its harness. */
import type { Signature } from "@shared/authoring/call.ts";
import { commandOf } from "../../runners/executable.ts";
import { HarnessProcess } from "../../runners/harness_process.ts";
import type { BatchRequest } from "../../runners/protocol.ts";
import type { Runner } from "../../runners/runner.ts";
import { CallingRunner } from "../calling/runner.ts";
import type { Builder } from "../programs.ts";
import { wordsOf } from "./words.ts";

interface Compiled {
  signature: Signature;
  /** Its program takes the marker as its last argument. */
  builder: Builder;
  files: string[];
  limitMs: number;
  /** Whether the language's text is UTF-8. */
  hasByteStrings: boolean;
}

export function compiledRunner(
  { signature, builder, files, limitMs, hasByteStrings }: Compiled,
): Runner {
  function encode(
    { capture = false, warmUps = 0, inputs = [], step }: Partial<BatchRequest>,
  ): string {
    // An encoder may give any bytes, so each has come as a code unit, and goes back as one.
    const batch = wordsOf(inputs, hasByteStrings && step !== "decode");
    return `${capture} ${signature.methods ? 0 : warmUps} ${batch}`;
  }
  async function build(signal: AbortSignal): Promise<() => HarnessProcess> {
    const executable = await builder(signal);
    return () =>
      new HarnessProcess({
        ...executable,
        encode,
        command: (marker) => [...commandOf(executable), marker],
        explainDeath: (status, stderr) =>
          executable.faultOf({ ...status, stderr, stdout: "", bytes: new Uint8Array() }, ""),
      });
  }
  return new CallingRunner(signature, { build, files: () => files }, limitMs);
}
