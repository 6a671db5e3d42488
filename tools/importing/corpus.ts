/** A checkout of doocs/leetcode, turned into what a person would paste. */
import { basename, join } from "@std/path";
import { type Head, readStarter } from "../../kata/importer/starter.ts";
import { entriesOf, filesIn, textOf } from "../../kata/system/files.ts";

export interface Specimen {
  number: number;
  /** As a browser copies it. */
  statement: string;
  /** The accepted TypeScript solutions. */
  solutions: string[];
  folder: string;
}

const ENTITIES: Record<string, string> = {
  ...{ nbsp: "\u00a0", lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", le: "≤", ge: "≥" },
  ...{ ne: "≠", times: "×", minus: "−", ndash: "–", mdash: "—", hellip: "…", rarr: "→" },
  ...{ lsquo: "‘", rsquo: "’", ldquo: "“", rdquo: "”", thinsp: "\u2009", zwnj: "\u200c" },
};

/** Blocks become lines, and all other markup goes, so that 10<sup>4</sup> is 104. */
export function copied(html: string): string {
  return html.split(/(<pre[^>]*>[^]*?<\/pre>)/)
    .map((part, i) => i % 2 === 1 ? part : part.replace(/[ \t\r\n]+/g, " "))
    .join("")
    .replace(/<(style|script)[^]*?<\/\1>|<!--[^]*?-->/g, "")
    .replace(/ ?<\/?(p|pre|div|ul|ol|h\d|table|blockquote)\b[^>]*> ?/g, "\n\n")
    .replace(/ ?<(br|li|tr)\b[^>]*> ?/g, "\n")
    .replace(/<\/t[dh]>/g, "\t")
    .replace(/<\/?[a-z][^>]*>/gi, "")
    .replace(/&#(x?[\da-f]+);/gi, (_, code) => String.fromCodePoint(Number(`0${code}`)))
    .replace(/&(\w+);/g, (whole, name) => ENTITIES[name] ?? whole)
    .replace(/\n{3,}/g, "\n\n").trim();
}

function specimenIn(folder: string): Specimen {
  const page = textOf(join(folder, "README_EN.md")) ?? "";
  const title = page.match(/^# \[(.*?)(?: 🔒)?\]\(/mu)?.[1] ?? "";
  const html = page.match(/<!-- description:start -->([^]*)<!-- description:end -->/)?.[1] ?? "";
  return {
    number: parseInt(basename(folder), 10),
    folder,
    statement: `${title}\n\n${copied(html)}\n`,
    solutions: filesIn(folder, ".ts").filter((file) => /Solution\d*\.ts$/.test(file)).sort()
      .map((file) => textOf(file)!),
  };
}

/** A problem's files are opened only if `wanted` takes its number. */
export function* specimens(root: string, wanted: (number: number) => boolean): Iterable<Specimen> {
  for (const range of entriesOf(join(root, "solution"))) {
    for (const { name } of entriesOf(join(root, "solution", range.name))) {
      if (/^\d{4}\./.test(name) && wanted(parseInt(name, 10))) {
        yield specimenIn(join(root, "solution", range.name, name));
      }
    }
  }
}

/**
 * The corpus has no starters, so one is cut from a solution. A plain function takes and returns
 * numbers, strings, booleans, list and tree nodes, and arrays of them.
 */
export function starterFor(
  solution: string,
  statement: string,
): { kind: "function" | "class" | "other"; starter: string } {
  if (/^Input:?\s*\[\s*"[A-Z]/m.test(statement)) return { kind: "class", starter: solution };
  const { functions } = readStarter(solution);
  // A helper is called by another function, and the entry by none but itself.
  const mentions = (name: string): number => solution.split(new RegExp(`\\b${name}\\b`)).length;
  const named = ({ params }: Head): number =>
    params.filter(({ name }) => statement.includes(`${name} =`)).length;
  const [head] = functions.toSorted((a, b) =>
    named(b) - named(a) || mentions(a.name) - mentions(b.name)
  );
  if (!head) return { kind: "other", starter: solution };
  const params = head.params.map(({ name, type }) => `${name}: ${type}`).join(", ");
  const types = [head.result, ...head.params.map(({ type }) => type)].join(" ");
  const isPlain = head.params.length > 0 && head.params.every(({ type }) => type !== "") &&
    !/\w/.test(types.replace(/\b(number|string|boolean|void|null|Array|ListNode|TreeNode)\b/g, ""));
  return {
    kind: isPlain ? "function" : "other",
    starter: `function ${head.name}(${params})${head.result && `: ${head.result}`} {\n    \n};`,
  };
}
