/** Traces TypeScript on this thread, with no sandbox. */
import { TRACE_LIMITS } from "../../kata/languages/trace.ts";
import { rewrite } from "../../kata/languages/typescript/tracing/rewrite.ts";

let copies = 0;

/** The rewritten module's exports, and its trace so far. Shared imports need read permission. */
export async function tracedModule(source: string, limits = TRACE_LIMITS) {
  const { code, subscripts } = rewrite(source, limits);
  const text = `${code}\nexport const __recorder = __trace; // ${copies++}`;
  const exports = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  return {
    exports,
    trace: { ...exports.__recorder.take()[0], source, subscripts },
    recorder: exports.__recorder,
  };
}

/** The trace of one call of the export `f`, and what it returned or threw. */
export async function traceOf(source: string, args: unknown[] = [], limits = TRACE_LIMITS) {
  const { exports, trace, recorder } = await tracedModule(source, limits);
  let result;
  try {
    result = exports.f(...args);
  } catch (error) {
    result = error;
  }
  return { result, trace: { ...trace, ...recorder.take()[0] } };
}

/** The text of each element with these classes, in a drawing. A node's or a tile's is its label. */
export function marked(html: string, name: string): string[] {
  const element = new RegExp(
    `class="[^"]*\\b${name}\\b[^>]*>(?:<g[^>]*>)?(?:<rect[^>]*></rect><text[^>]*>)?([^<]*)`,
    "g",
  );
  return [...html.matchAll(element)].map(([, text]) => text.replaceAll("&#34;", '"'));
}
