/** A language whose files are compiled: with its harness, or alone as whole programs. */
import { commandOf, type Executable } from "../../runners/executable.ts";
import { HarnessProcess, type Launch } from "../../runners/harness_process.ts";
import { MEMORY_LIMIT_MB } from "../../runners/outcome.ts";
import type { BatchRequest } from "../../runners/protocol.ts";
import type { Runner } from "../../runners/runner.ts";
import { CallingRunner } from "../calling/runner.ts";
import type { Builder, LanguageCode, ProgramSupport, RunnerOf } from "../language.ts";
import { starterOf, type StarterSyntax } from "../starter.ts";
import { codeOf } from "./declarations.ts";
import { type FittedPlan, planFor } from "./entry.ts";
import { sourceOf } from "./source.ts";
import { wordsOf } from "./words.ts";

interface Compiled {
  starter: StarterSyntax;
  timeFactor: number;
  generator: string;
  /** What the code of a whole program has: its start, and a way to read input. */
  main: RegExp;
  reads: RegExp;
  /** Whether the language's text is UTF-8. */
  hasByteStrings: boolean;
  filesOf(file: string): string[];
  /** With a plan it builds the harness, which takes the marker as its last argument. */
  builder(file: string, memoryMb: number, plan?: FittedPlan): Builder;
  checked?(file: string, memoryMb: number, runnerOf: RunnerOf, plan?: FittedPlan): Runner;
}

function harnessOf(executable: Executable, encode: Launch["encode"]): () => HarnessProcess {
  return () =>
    new HarnessProcess({
      ...executable,
      encode,
      command: (marker) => [...commandOf(executable), marker],
      explainDeath: (status, stderr) =>
        executable.faultOf({ ...status, stderr, stdout: "", bytes: new Uint8Array() }, ""),
    });
}

export function compiledLanguage(compiled: Compiled): LanguageCode {
  const { starter, timeFactor, generator, main, reads, builder, checked } = compiled;
  function isProgram(source: string, isContest: boolean): boolean {
    const code = codeOf(source);
    return isContest || (main.test(code) && (reads.test(code) || !/\bSolution\b/.test(code)));
  }
  const programs: ProgramSupport = { isProgram, builder, checked, generator };
  return {
    starter: (problem) => starterOf(starter, problem.signature),
    timeFactor,
    programs: () => Promise.resolve(programs),
    runner({ signature, memoryLimitMb = MEMORY_LIMIT_MB }, file, limitMs, isCheap) {
      const plan = planFor(signature, sourceOf(file)), files = compiled.filesOf(file);
      function encode({ capture, warmUps = 0, inputs = [], step }: Partial<BatchRequest>): string {
        // An encoder may give any bytes, so each has come as a code unit, and goes back as one.
        const batch = wordsOf(inputs, compiled.hasByteStrings && step !== "decode");
        return `${capture ?? false} ${signature.methods ? 0 : warmUps} ${batch}`;
      }
      const runnerOf: RunnerOf = (builder) =>
        new CallingRunner(signature, {
          build: async (signal) => harnessOf(await builder(signal), encode),
          files: () => files,
        }, limitMs);
      return checked && !isCheap
        ? checked(file, memoryLimitMb, runnerOf, plan)
        : runnerOf(builder(file, memoryLimitMb, plan));
    },
  };
}
