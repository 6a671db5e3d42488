import { assert, assertEquals } from "@std/assert";
import { answerOf, entryIn, signatureOf } from "@shared/authoring/call.ts";
import { tinyInputs } from "@shared/authoring/inputs/generated.ts";
import { tracedModule } from "../../tests/support/tracing.ts";
import {
  loadCatalogueFolder,
  plainFiles,
  problemIds,
  referenceFile,
} from "../catalogue/problems.ts";
import { TRACE_LIMITS } from "../languages/trace.ts";
import { callRows, drawStack } from "./page/calls.ts";
import { Moment } from "./page/moment.ts";
import { drawVariables } from "./page/variables.ts";
import { toFileUrl } from "@std/path";

// No run is cut, and so that this stays quick, few of its values are read.
const LIMITS = { ...TRACE_LIMITS, steps: 1e6, characters: 1e9, items: 8, structures: 12 };

for (const id of problemIds()) {
  Deno.test(`${id}: tracing changes no answer of its references, and the steps are drawn`, async () => {
    const { problem, generator, cases } = await loadCatalogueFolder(id),
      signature = signatureOf(problem);
    const samples = cases().filter(({ name }) => name.startsWith("sample-"));
    const inputs = [
      ...samples.map(({ input }) => problem.parse(input)),
      ...Iterator.from(tinyInputs(generator)).take(3).map(({ args }) => args),
    ];
    for (const file of new Set([referenceFile(id), ...plainFiles(id)])) {
      const { exports, trace } = await tracedModule(Deno.readTextFileSync(file), LIMITS);
      const [traced, plain] = [exports, await import(toFileUrl(file).href)].map((module) =>
        inputs.map((args) => answerOf(signature, entryIn(module, signature)!, args))
      );
      assertEquals(traced, plain, file);
      assert(trace.steps.length > inputs.length, file);
      trace.steps.splice(300);
      const start = Moment.first(trace), rows = callRows(start);
      for (let index = 0; index < trace.steps.length; index += 23) {
        const html = drawVariables(start.at(index)).text + drawStack(start.at(index), rows).text;
        assert(!/\[object |="[^"]*NaN/.test(html), `${file}, step ${index}`);
      }
    }
  });
}
