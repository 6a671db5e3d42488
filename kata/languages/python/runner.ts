/** Runs a `class Solution`, or whatever else has the problem's entry, in the learner's Python. */
import type { Problem } from "@shared/authoring/contract.ts";
import { HarnessProcess } from "../../runners/harness_process.ts";
import { MEMORY_LIMIT_MB, OUTPUT_LIMIT_BYTES, PRINTS_KEPT } from "../../runners/outcome.ts";
import type { Block } from "../../runners/runner.ts";
import { CallingRunner } from "../calling/runner.ts";
import { OVERHEAD_MB, type Python, scriptPath } from "./interpreter.ts";
import { filesOf, moduleFolders, sourceOf } from "./sources.ts";
import { settingsOf } from "./plan.ts";

export class PythonRunner extends CallingRunner {
  constructor(python: Python, problem: Problem, file: string, limitMs: number) {
    const { signature, memoryLimitMb: memoryMb = MEMORY_LIMIT_MB } = problem, files = filesOf(file);
    const request = {
      ...settingsOf(signature),
      ...{ printsKept: PRINTS_KEPT, outputLimit: OUTPUT_LIMIT_BYTES },
      ...{ file, source: sourceOf(file), moduleFolders: moduleFolders(file) },
    };
    const start = (): HarnessProcess =>
      new HarnessProcess({
        command: (marker) => [python.path, "-u", scriptPath("serve.py"), marker],
        readable: [...python.readable, ...files],
        env: python.env,
        memoryMb,
        overheadMb: OVERHEAD_MB,
      });
    super(signature, { start, loadRequest: () => request, files: () => files }, limitMs);
  }

  async loadCounting(stepCap: number | null): Promise<Block[] | undefined> {
    return (await this.loadCopy({ stepCap }))?.blocks;
  }

  loadProfiling(): Promise<Block[] | undefined> {
    return this.loadCounting(null);
  }
}
