/** Runs a solution module in a process that can do nothing but compute. */
import type { Problem } from "@shared/authoring/contract.ts";
import { compiledAlone, standsAlone } from "@shared/authoring/loading/compile.ts";
import { entryNames } from "@shared/authoring/loading/entry_names.ts";
import type { Sources } from "@shared/authoring/loading/sources.ts";
import { BatchRunner } from "../../runners/batch_runner.ts";
import { type Block, LoadFailure, moduleLimitOf } from "../../runners/runner.ts";
import type { Solution } from "./child/protocol.ts";
import { instrument, type Measure } from "./instrument.ts";
import { fetchPackages, freshProcess } from "./sandbox_process.ts";
import { filesOf, sourcesOf } from "./sources.ts";

/** Larger files are programs that a compiler wrote. */
const COUNTED_BYTES = 200_000;

/** The solution, or a copy of it that has this text in place of its own file's. */
function solutionOf(problem: Problem, original: Sources, text?: string): Solution {
  const { root, texts } = original, signature = problem.signature;
  const sources = { ...original, texts: { ...texts, [root]: text ?? texts[root] } };
  const names = entryNames(texts[root], signature);
  const compiled = standsAlone(original)
    ? compiledAlone(root, sources.texts[root], names)
    : undefined;
  return { sources, signature, names, compiled };
}

/** The process starts at once, and the files are read at the first run. */
export class Sandbox extends BatchRunner {
  readonly #read: () => Sources;

  constructor(readonly problem: Problem, file: string, limitMs: number = moduleLimitOf(problem)) {
    let sources: Sources | undefined;
    function read(): Sources {
      sources ??= sourcesOf(file);
      if (sources.root in sources.texts) return sources;
      throw new LoadFailure({ verdict: "compile-error", message: "The file is gone" }, "");
    }
    super({
      start: () => freshProcess(problem.memoryLimitMb),
      files: () => filesOf(file),
      async loadRequest(): Promise<Solution> {
        await fetchPackages(read());
        return solutionOf(problem, read());
      },
    }, limitMs);
    this.#read = read;
  }

  loadCounting(stepCap: number): Promise<Block[] | undefined> {
    return this.#loadInstrumented({ stepCap });
  }

  loadProfiling(): Promise<Block[] | undefined> {
    return this.#loadInstrumented("time");
  }

  async #loadInstrumented(measure: Measure): Promise<Block[] | undefined> {
    const { root, texts } = this.#read();
    const copy = texts[root].length > COUNTED_BYTES ? undefined : instrument(texts[root], measure);
    return copy && await this.instrumented(copy.source) ? copy.sites : undefined;
  }

  /** The text must set `globalThis.__kata = { take(): number[] }`, which is called after each input. */
  async instrumented(source: string): Promise<boolean> {
    return await this.loadCopy(solutionOf(this.problem, this.#read(), source)) !== undefined;
  }
}
