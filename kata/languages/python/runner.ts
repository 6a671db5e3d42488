/** Runs a `class Solution`, or whatever else has the problem's entry, in the learner's Python. */
import { dirname } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { decode } from "@shared/authoring/text/text.ts";
import { BatchRunner } from "../../runners/batch_runner.ts";
import { HarnessProcess } from "../../runners/harness_process.ts";
import { MEMORY_LIMIT_MB, OUTPUT_LIMIT_BYTES, PRINTS_KEPT } from "../../runners/outcome.ts";
import type { Block } from "../../runners/runner.ts";
import { practicePath } from "../../system/paths.ts";
import { OVERHEAD_MB, PYTHON_ENV, scriptPath } from "./interpreter.ts";
import { tidied } from "./pasted.ts";
import { problemSettings } from "./signature.ts";

/** For a harness other than the judge's own. */
export interface HarnessOptions {
  script?: string;
  /** More members for the load request. */
  settings?: object;
  /** The memory that it needs on top of the solution's limit. */
  extraMb?: number;
}

export class PythonRunner extends BatchRunner {
  /** The text that runs. */
  readonly source: string;

  constructor(
    python: string,
    problem: Problem,
    file: string,
    limitMs: number,
    { script = "serve.py", settings, extraMb = 0 }: HarnessOptions = {},
  ) {
    const source = tidied(decode(Deno.readFileSync(file))), library = practicePath("lib");
    const limits = { printsKept: PRINTS_KEPT, outputLimit: OUTPUT_LIMIT_BYTES };
    const request = { ...problemSettings(problem), ...limits, file, source, library, ...settings };
    const start = (): HarnessProcess =>
      new HarnessProcess({
        command: (marker) => [python, "-u", scriptPath(script), marker],
        cwd: dirname(file),
        env: PYTHON_ENV,
        memoryMb: problem.memoryLimitMb ?? MEMORY_LIMIT_MB,
        overheadMb: OVERHEAD_MB + extraMb,
      });
    super({ start, loadRequest: () => request, files: () => [file] }, limitMs);
    this.source = source;
  }

  async loadCounting(stepCap: number): Promise<Block[] | undefined> {
    return (await this.loadCopy({ stepCap }))?.blocks;
  }

  async loadProfiling(): Promise<Block[] | undefined> {
    return (await this.loadCopy({ stepCap: null }))?.blocks;
  }
}
