/** Cuts a pasted page into its parts. It knows LeetCode's layout, and nothing of what is said. */
import { stripVTControlCharacters } from "node:util";
import { printable } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import { glossed, HAN, limitInEnglish, withEnglishHeading } from "./chinese.ts";

export interface Page {
  title?: string;
  number?: number;
  slug?: string;
  /** The description, if it is in Chinese. `prose` then has only the terms that name a shape. */
  chinese?: string;
  /** The statement, without the title and the buttons around it. */
  text: string;
  /** Sentences. */
  prose: string[];
  /** Those of them that are listed under a definition or a rule, and so describe no input. */
  conditions: Set<string>;
  explanations: string[];
  /** One a line, as they are listed. */
  constraints: string[];
  examples: { input: string; output: string }[];
}

const CHIP =
  /^(easy|medium|hard|solved|attempted|topics|companies|hints?|premium( lock icon)?|description|editorial|solutions|submissions|icon|已解答|尝试过|简单|中等|困难|相关标签|相关企业|提示|题目描述|\s)*$/i;
const FOOTER =
  /^(seen this question in a real|accepted\s*[\d,.KM/]*$|acceptance rate|topics$|companies$|hint \d|similar questions|related topics|discussion ?\(|copyright ©|面试中遇到过|通过次数|提示 ?\d)/i;

const HTML = /<\/(p|pre|strong|code|li|html)>|^\s*<(!doctype|html)\b/;

/** A sentence that leads into a list of steps or conditions. */
const DEFINING =
  /\b(if|when|called|defined?|considered|operations?|such that|so that|rules?|steps?|must|can|may|to|process|return|conditions?)\b.*:$/i;

type Section = "prose" | "input" | "output" | "explanations" | "constraints" | "aside";

/** The rest of a heading's line belongs to its section. */
const HEADINGS: [RegExp, Section][] = [
  [/^example ?\d* ?(:|$)/i, "explanations"],
  [/^input ?(:|$|(?=\[))/i, "input"],
  [/^output ?(:|$|(?=\[))/i, "output"],
  [/^expla\w+ ?(:|$)/i, "explanations"],
  [/^constraints? ?(:|$)/i, "constraints"],
  [/^follow[- ]?ups?\b:?/i, "aside"],
];

const SIGNS: [RegExp, string][] = [
  [/[⁻⁰¹²³⁴-⁹]+/g, "^$&"],
  [/≤/g, "<="],
  [/≥/g, ">="],
  [/≠|!==/g, "!="],
  [/===/g, "=="],
  [/[×·⋅]/g, "*"],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/(?<!['"])`|^[•◦*-] +(?!\d+ ?<)|^[•◦*] +/g, ""],
];

/** One spelling for each sign, and single spaces. */
function plain(line: string): string {
  return SIGNS.reduce((text, [from, to]) => text.replace(from, to), line)
    .normalize("NFKC").replace(/[−–]/g, "-").replace(/\s+/g, " ").trim();
}

export function sentencesIn(line: string): string[] {
  return line.split(/(?<=[^.'" ][.?!]|['"\])][.?!])(?<!\b(?:i\.e|e\.g|ie)\.) (?=[A-Za-z(])/);
}

/** Browsers leave invisible and no-break characters in what they copy, and terminals colours. */
export function cleaned(pasted: string): string {
  const visible = stripVTControlCharacters(pasted).replace(/[\p{Cf}\0]/gu, "");
  return printable(visible.replace(/\p{Zs}/gu, " ").replace(/\r\n?|[\u2028\u2029\u0085]/g, "\n"));
}

/** The site's menus may stand above a numbered title. `start` is the index of the next line. */
function titleIn(lines: string[]): { title?: string; number?: number; start: number } {
  const isShort = (line: string): boolean =>
    line.length <= 90 && !/[:,。：]$|\w \w+\.$|^(given|you|input|example)\b/i.test(line);
  for (const [i, line] of lines.map((line) => line.trim()).entries()) {
    const [, prefix, number, title] =
      line.match(/^(?:#+ )?(Q|LC[A-Z] |面试题 [\d.]*?)?(\d+)\. +(.+)/) ?? [];
    if (title) return { title, number: prefix ? undefined : Number(number), start: i + 1 };
    if (!isShort(line)) break;
  }
  const at = lines.findIndex((line) => !CHIP.test(line)), line = lines[at]?.trim() ?? "";
  const isTitle = isShort(line) && /[^.]$/.test(line);
  return isTitle ? { title: line.replace(/^#+ /, ""), start: at + 1 } : { start: 0 };
}

const ADDRESS =
  /^ *(?:https?:\/\/)?(?:www\.)?leetcode\.(?:com|cn)\/problems\/([a-z\d-]{1,100})\S* *$/m;

/** The site makes a problem's slug from its English title: "Pow(x, n)" is `powx-n`. */
function slugOf(title: string = ""): string | undefined {
  if (!/^[ -~]{1,100}$/.test(title)) return undefined;
  return title.toLowerCase().replace(/[^a-z\d -]/g, "").match(/[a-z\d]+/g)?.join("-");
}

export function readPage(pasted: string): Page {
  const whole = cleaned(pasted);
  const all = whole.replace(ADDRESS, "").split("\n").map((line) => line.trimEnd());
  if (all.some((line) => HTML.test(line.replace(/"[^"]*"/g, "")))) {
    throw new UsageError(
      "This is HTML. Open the page in a browser, and copy the statement as the browser shows it.",
    );
  }
  const { start, ...heading } = titleIn(all), kept: string[] = [];
  const page: Page = {
    ...heading,
    slug: whole.match(ADDRESS)?.[1] ?? (heading.number ? slugOf(heading.title) : undefined),
    text: "",
    prose: [],
    conditions: new Set(),
    explanations: [],
    constraints: [],
    examples: [],
  };
  let section: Section = "prose";
  // Within a list of conditions, how many it has had. A blank line after the first ends it.
  let listed: number | undefined;
  for (const line of all.slice(start)) {
    if (kept.length === 0 && CHIP.test(line)) continue;
    if (page.examples.length > 0 && FOOTER.test(line.trim())) break;
    kept.push(line);
    let rest = withEnglishHeading(line.trim().replace(/^\*\*(.{1,20}?)\*\*/, "$1"));
    const [heading, next] = HEADINGS.find(([heading]) => heading.test(rest)) ?? [];
    if (next && (next !== "output" || section === "input")) {
      rest = rest.replace(heading!, "").trim();
      if ((section = next) === "input") page.examples.push({ input: "", output: "" });
    } else if (/^notes?:/i.test(rest) && page.examples.length > 0) {
      // Older statements list their constraints under this heading.
      section = /^notes?:$/i.test(rest) ? "constraints" : "prose";
      rest = rest.replace(/^notes?:/i, "");
    }
    if ((rest === "" && listed) || /^(given|you are|return|note)\b/i.test(rest)) listed = undefined;
    if (rest === "" || section === "aside") continue;
    if (section === "input" || section === "output") {
      const example = page.examples.at(-1)!, [own, output] = rest.split(/\sOutput:(?![^"]*"$)/);
      example[section] += `${own}\n`;
      if (output !== undefined) example[section = "output"] += `${output}\n`;
    } else if (section === "constraints") page.constraints.push(limitInEnglish(plain(rest)));
    else {
      const sentences = sentencesIn(plain(rest));
      page[section].push(...sentences);
      if (listed !== undefined) {
        for (const sentence of sentences) page.conditions.add(sentence);
        listed++;
      }
      if (DEFINING.test(sentences.at(-1)!)) listed = 0;
    }
  }
  const description = page.prose.join(" ");
  if (description.split(HAN).length > description.length / 8 + 1) {
    Object.assign(page, { chinese: description, prose: glossed(description).split(/(?<= \.) /) });
  }
  return { ...page, text: kept.join("\n").replace(/\n{3,}/g, "\n\n").trim() };
}
