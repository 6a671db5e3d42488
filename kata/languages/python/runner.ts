/** Runs a `class Solution`, or whatever else has the problem's entry, in the learner's Python. */
import { dirname } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { BatchRunner } from "../../runners/batch_runner.ts";
import { HarnessProcess } from "../../runners/harness_process.ts";
import { MEMORY_LIMIT_MB, OUTPUT_LIMIT_BYTES, PRINTS_KEPT } from "../../runners/outcome.ts";
import type { Block } from "../../runners/runner.ts";
import { practicePath } from "../../system/paths.ts";
import { OVERHEAD_MB, PYTHON_ENV, scriptPath } from "./interpreter.ts";
import { problemSettings } from "./signature.ts";

export interface SourceFile {
  file: string;
  source: string;
}

export class PythonRunner extends BatchRunner {
  constructor(python: string, problem: Problem, { file, source }: SourceFile, limitMs: number) {
    const limits = { printsKept: PRINTS_KEPT, outputLimit: OUTPUT_LIMIT_BYTES };
    const request = {
      ...problemSettings(problem),
      ...limits,
      file,
      source,
      library: practicePath("lib"),
    };
    const start = (): HarnessProcess =>
      new HarnessProcess({
        command: (marker) => [python, "-u", scriptPath("serve.py"), marker],
        cwd: dirname(file),
        env: PYTHON_ENV,
        memoryMb: problem.memoryLimitMb ?? MEMORY_LIMIT_MB,
        overheadMb: OVERHEAD_MB,
      });
    super({ start, loadRequest: () => request, files: () => [file] }, limitMs);
  }

  async loadCounting(stepCap: number): Promise<Block[] | undefined> {
    return (await this.loadCopy({ stepCap }))?.blocks;
  }
}
