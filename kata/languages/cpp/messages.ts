/** Reads what a compiler, a sanitizer or the standard library says, and keeps the learner's part. */
import { type Fault, overMemory } from "../../runners/outcome.ts";
import type { Plan } from "../calling/plan.ts";
import { declarationOf } from "./starter.ts";
import { LINES_BEFORE_CALLS, SOLUTION } from "./unit.ts";

const OWN_LINE = /(?:^|[\s/])solution\.cpp:(\d+)/m;

function lineIn(text: string): number | undefined {
  return Number(text.match(OWN_LINE)?.[1]) || undefined;
}

/** Types as a person would write them. */
function plain(message: string): string {
  return message.replace(/[‘’]/g, "'").replace(/ \{aka [^{}]*\}| \[with .*\]| \[-[fW].*\]/g, "")
    .replace(/\bstd::(__\w+::)?/g, "").replaceAll("basic_string<char>", "string")
    .replaceAll("kata_unused_main", "main").slice(0, 400);
}

/** With `plan`, an error in the generated calls is told as a method that does not fit. */
export function compilerErrors(output: string, plan?: Plan): { message: string; line?: number }[] {
  const found = [
    ...output.matchAll(/^(.*?):(\d+):(?:\d+:)? (?:(?:fatal )?error|sorry, unimplemented): (.*)/gm),
  ];
  const errors = found.map(({ 1: file, 2: line, 3: message, index }, i) => {
    if (file.replace("./", "") === SOLUTION) return { message: plain(message), line: +line };
    // Inside a template, g++ names the learner's line before the error, and clang++ after it.
    const around = output.slice(found[i - 1]?.index ?? 0, index).split("\n")
      .filter((text) => text.includes("required from"))
      .concat(output.slice(index, found[i + 1]?.index).match(/.*requested here/g) ?? []);
    return { message: plain(message), line: lineIn(around.join("\n")) };
  });
  const own = errors.filter(({ line }) => line);
  if (own.length > 0) return own;

  const index = Number(output.match(/calls\.hpp:(\d+)/)?.[1]) - LINES_BEFORE_CALLS - 1;
  const method = plan?.methods[index];
  if (method) {
    const wanted = declarationOf(method, index === 0);
    return [{
      message: `The judge cannot call ${method.name}. It must be public, and like: ${wanted}`,
    }];
  }
  const unlinked = output.match(/undefined reference to.*|relocation truncated/)?.[0];
  if (unlinked === "relocation truncated") return [{ message: "The global arrays are too large" }];
  return [{ message: plain(unlinked ?? errors[0]?.message ?? output.trim()) }];
}

export const TOO_DEEP = "Stack overflow: the recursion is too deep, or never ends";

/** AddressSanitizer's names for what went wrong. */
const CAUSES: [RegExp, string][] = [
  [/^stack-overflow/, TOO_DEEP],
  [/(over|under)flow/, "Index out of range"],
  [/^heap-use-after-free/, "Used memory that was freed"],
  [/^stack-use-after/, "Used a local variable after its end"],
  [/^(SEGV|BUS)/, "Used a null or invalid pointer"],
  [/^FPE/, "Division by zero"],
];

/** What ends a process, in the words of UBSan, libstdc++, libc++, `assert` and ASan. */
const REPORTS: [RegExp, (...parts: string[]) => string][] = [
  [/: runtime error: (.*)/, (words) => `Undefined behaviour: ${words}`],
  [/^In function:[^]*?^Error: ([^]*?)\.?\n\n/m, (words) => `Undefined behaviour: ${words}`],
  [
    /(?:throwing an instance of|uncaught exception of type) '?([\w:<>*]+(?: const\*)?)'?(?:(?::|\n\s*what\(\):) +(.*))?/,
    (type, what) => what ? `${type}: ${what}` : `Threw ${type}`,
  ],
  [/operator\[\].*Assertion '__(?:pos|n) .*/, () => "Undefined behaviour: index out of range"],
  [/assertion .* failed: (.*)/, (words) => `Undefined behaviour: ${words}`],
  [/Assertion (?:[`'](.*)' failed|failed: \((.*)\), )/, (a, b) => `Assertion failed: ${a ?? b}`],
  [/ERROR: AddressSanitizer: (?:attempting )?([\w-]+)/, (name) => {
    const words = CAUSES.find(([pattern]) => pattern.test(name))?.[1];
    return words === TOO_DEEP ? words : `${words ?? "Invalid use of memory"} (${name})`;
  }],
];

/** Why a solution's process died, if its standard error or a signal tells. */
export function faultIn(
  stderr: string,
  signal: string | null,
  memoryMb: number,
): Fault | undefined {
  if (/std::bad_alloc|AddressSanitizer: (out of memory|requested allocation)/.test(stderr)) {
    return overMemory(memoryMb);
  }
  for (const [pattern, words] of REPORTS) {
    const found = stderr.match(pattern);
    if (!found) continue;
    const message = plain(words(...found.slice(1)).replace(/\s+/g, " "));
    const line = lineIn(stderr.slice(stderr.lastIndexOf("\n", found.index) + 1));
    return { verdict: "runtime-error", message, line };
  }
  if (signal !== "SIGSEGV") return undefined;
  const message = "Segmentation fault: an invalid index or pointer, or too deep a recursion";
  return { verdict: "runtime-error", message };
}

/** A solution's prints, without what the C++ library added about an uncaught exception. */
export function withoutLastWords(prints: string): string {
  return prints.replace(/(terminate called after throwing|libc\+\+abi: terminating)[^]*/, "");
}
