/** Runs a `class Solution`, or whatever else has the problem's entry, in the learner's Python. */
import type { Problem } from "@shared/authoring/contract.ts";
import { HarnessProcess } from "../../runners/harness_process.ts";
import { MEMORY_LIMIT_MB, OUTPUT_LIMIT_BYTES, PRINTS_KEPT } from "../../runners/outcome.ts";
import type { Block } from "../../runners/runner.ts";
import { CallingRunner } from "../calling/runner.ts";
import { OVERHEAD_MB, type Python, scriptPath } from "./interpreter.ts";
import { filesOf, moduleFolders, sourceOf } from "./sources.ts";
import { settingsOf } from "./plan.ts";

/** For a harness other than the judge's own. */
export interface HarnessOptions {
  script?: string;
  /** More members for the load request. */
  settings?: object;
  /** The memory that it needs on top of the solution's limit. */
  extraMb?: number;
}

export class PythonRunner extends CallingRunner {
  /** The text that runs. */
  readonly source: string;

  constructor(
    python: Python,
    problem: Problem,
    file: string,
    limitMs: number,
    { script = "serve.py", settings, extraMb = 0 }: HarnessOptions = {},
  ) {
    const source = sourceOf(file), files = filesOf(file);
    const limits = { printsKept: PRINTS_KEPT, outputLimit: OUTPUT_LIMIT_BYTES };
    const request = {
      ...settingsOf(problem.signature),
      ...limits,
      file,
      source,
      moduleFolders: moduleFolders(file),
      ...settings,
    };
    const start = (): HarnessProcess =>
      new HarnessProcess({
        command: (marker) => [python.path, "-u", scriptPath(script), marker],
        readable: [...python.readable, ...files],
        env: python.env,
        memoryMb: problem.memoryLimitMb ?? MEMORY_LIMIT_MB,
        overheadMb: OVERHEAD_MB + extraMb,
      });
    super(problem.signature, { start, loadRequest: () => request, files: () => files }, limitMs);
    this.source = source;
  }

  async loadCounting(stepCap: number): Promise<Block[] | undefined> {
    return (await this.loadCopy({ stepCap }))?.blocks;
  }

  async loadProfiling(): Promise<Block[] | undefined> {
    return (await this.loadCopy({ stepCap: null }))?.blocks;
  }
}
