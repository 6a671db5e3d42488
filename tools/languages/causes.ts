/** Sorts the solutions that were refused by the likeliest cause. */
import type { Report } from "../../kata/judge/report.ts";

/** What came of one pasted solution. */
export interface Result {
  number: number;
  language: string;
  file: string;
  verdict: Report["verdict"] | "no verdict";
  /** The case that it failed first. */
  failed?: string;
  input?: string;
  /** The error, or else the two answers. */
  message?: string;
}

export function causeOf(result: Result, all: Result[]): string {
  const { number, language, verdict, failed = "", message = "" } = result;
  if (/needs the package/.test(message)) return "Needs a package that is not installed";
  if (verdict === "no verdict") return "No verdict";
  if (verdict === "compile-error") return "Does not compile or load";
  if (verdict.endsWith("-limit")) return `Over the ${verdict.replace("-", " ")}`;
  if (language === "cpp" && verdict === "runtime-error") return "Undefined behaviour, or a crash";
  if (failed.startsWith("sample")) return "Fails an example";
  const isShared = all.some((other) =>
    other.number === number && other.language !== language && other.verdict === verdict
  );
  if (verdict === "runtime-error") return "Throws on a generated input";
  return `Differs from the TypeScript, ${isShared ? "as another language does" : "alone"}`;
}
