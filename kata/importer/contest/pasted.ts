/** Reads a pasted page of AtCoder, Codeforces or Baekjoon into what Competitive Companion sends. */
import { oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../../system/errors.ts";
import { cleaned } from "../page.ts";
import type { Json } from "./contest.ts";

interface Site {
  /** The title is the last line before the limits. */
  limits: RegExp;
  /** The heading of a sample's input, and of its output. */
  input: RegExp;
  output: RegExp;
  /** The first line after the samples. */
  end: RegExp;
  /** What stands beside the title. */
  badges: RegExp;
  /** Where an explanation follows an output with no heading: how one surely starts. */
  explanation?: RegExp;
}

const SITES: Record<string, Site> = {
  AtCoder: {
    limits:
      /(?:Time Limit|実行時間制限) ?: ?([\d.]+) ?(m?)sec\s*\/\s*(?:Memory Limit|メモリ制限) ?: ?(\d+) ?([MG])/i,
    input: /^(Sample Input|入力例) ?\d* ?(Copy)?$/i,
    output: /^(Sample Output|出力例) ?\d* ?(Copy)?$/i,
    end: /^(Language|言語|Source Code|Rule|ルール|Copyright Since.*)$/,
    badges: /(^| )(Editorial|解説|\/)(?= |$)/g,
    explanation:
      /^(The|This|There|If|In|For|As|When|Since|We|You|He|She|It|Note|Be)( |$)|^(例えば|この|以下)/,
  },
  Codeforces: {
    limits:
      /time limit per test:?\s*([\d.]+) (m?)(?:illi)?seconds?\s*memory limit per test:?\s*(\d+) ([mg])/i,
    input: /^input ?(copy)?$/i,
    output: /^output ?(copy)?$/i,
    end: /^(Notes?|Codeforces \(c\).*|\[Codeforces\].*)$/,
    badges: /^$/g,
  },
  Baekjoon: {
    limits: /시간 제한\s+메모리 제한[^\d]*([\d.]+) ?()초(?: ?\(.*?\))*\s+(\d+) ?([MG])/,
    input: /^예제 입력 ?\d* *(복사)?$/,
    output: /^예제 출력 ?\d* *(복사)?$/,
    end:
      /^(힌트|노트|출처|알고리즘 분류|메모|비슷한 문제|시간 제한|채점 및 기타 정보|Baekjoon Online Judge)$/,
    badges:
      /\s*(성공|실패|다국어|스페셜 저지|서브태스크|출처|분류|언어 제한|인터랙티브|한국어)(?=\s*$|[ 가-힣]*$)/g,
    explanation: /[가-힣].* .*[가-힣]다[.:]/,
  },
};

const INTERACTIVE =
  /\b(this is an interactive|problem is interactive)\b|^Interaction$|インタラクティブな問題|인터랙티브/im;

/** The line that a user can put after an output. */
const MARK = "END OF OUTPUT";
/** What explanations have. A sign counts only where the output's first line lacks it. */
const SIGNS_OF_PROSE = [
  /[^\t -~]/,
  /=/,
  /[ =].*[\w)][.:]$/,
  /^(?=.* ).*\b(the|is|are|if|as|for|we|in|it|of|to|and|so|be|can|by|with|has)\b/i,
];
const SENTENCE = /\b[a-z]+ [a-z]+\b[^]*\.$|[ぁ-ん][^]*。$|[가-힣][.:]/m;

/** The lines before the explanation. `task` is the page above its samples. */
function outputIn(lines: string[], site: Site, task: string, sample: number): string[] {
  const signs = SIGNS_OF_PROSE.filter((sign) => !sign.test(lines[0]));
  const first = lines.findIndex((line) => signs.some((sign) => sign.test(line)));
  if (first < 0) return lines;
  // A formula is copied onto lines of its own, so an explanation may start before its first sign.
  const opened = lines.findIndex((line, i) =>
    i <= first && line.split(" ")[0] !== lines[0].split(" ")[0] && site.explanation!.test(line)
  );
  // An output has a line at least, and AtCoder's are seldom sentences.
  const start = opened > 0 ? opened : first === 1 && site === SITES.AtCoder ? 1 : 0;
  const isSure = start > 0 && SENTENCE.test(lines.slice(start).join("\n"));
  if (isSure && !task.includes(lines[first])) return lines.slice(0, start);
  throw new UsageError(
    `In sample ${sample}, "${oneLine(lines[first], 60)}" may be output, or an explanation. ` +
      `Put a line with ${MARK} after the last line of that output, and import it again.`,
  );
}

/** `lines` start at the first sample. */
function samplesIn(lines: string[], site: Site, task: string): { input: string; output: string }[] {
  const samples: { input: string[]; output?: string[] }[] = [];
  for (const line of lines) {
    const last = samples.at(-1), block = last?.output ?? last?.input, bare = line.trim();
    if (site.input.test(bare) && (!last || last.output)) samples.push({ input: [] });
    else if (site.output.test(bare) && last && !last.output) last.output = [];
    else if (last?.output && site.end.test(bare)) break;
    else if (block?.length || !/^(copy|복사|)$/i.test(bare)) block?.push(line);
  }
  return samples.map(({ input: lines, output }, i) => {
    if (!output) throw new UsageError(`Sample ${i + 1} has no output. Copy the whole page.`);
    const end = output.findIndex((line) => line.trim() === MARK);
    const own = end >= 0
      ? output.slice(0, end)
      : site.explanation
      ? outputIn(output, site, task, i + 1)
      : output;
    return { input: lines.join("\n").trimEnd(), output: own.join("\n") };
  });
}

/** Undefined for a text that states its limits as none of the sites does. */
export function contestPage(pasted: string): Json | undefined {
  const text = cleaned(pasted).normalize("NFC").replace(/ +$/gm, "");
  const [group, site] = Object.entries(SITES).find(([, { limits }]) => limits.test(text)) ?? [];
  if (!site) return undefined;
  const { 1: time, 2: milli, 3: memory, 4: unit, index } = text.match(site.limits)!;
  const above = text.slice(0, index), statement = text.slice(index), lines = statement.split("\n");
  const name = above.split("\n").map((line) => line.replace(site.badges, "").trim())
    .findLast((line) => line !== "");
  const number = above.match(/^(\d+)번/m)?.[1];
  // Codeforces heads the formats as it heads the samples, and names its files so too.
  const first = lines.findIndex((line) =>
    group === "Codeforces" ? /^Examples?$/.test(line.trim()) : site.input.test(line.trim())
  );
  const [input, output] = ["input", "output"].map((stream) => {
    const head = lines.slice(0, 12).join("\n");
    const [, fileName] = head.match(new RegExp(`^${stream}:?\\s*([\\w-]+\\.\\w+)$`, "m")) ?? [];
    return fileName && { type: "file", fileName };
  });
  const interactive = INTERACTIVE.test(`${above.slice(-100)}${statement}`);
  return {
    name: name ?? `${group} problem`,
    group,
    url: number && `https://www.acmicpc.net/problem/${number}`,
    timeLimit: Math.round(Number(time) * (milli ? 1 : 1000)),
    memoryLimit: Number(memory) * (/g/i.test(unit) ? 1024 : 1),
    tests: first < 0 || interactive
      ? []
      : samplesIn(lines.slice(first), site, lines.slice(0, first).join("\n")),
    statement: `${above.match(/스페셜 저지/) ?? ""}\n${statement}`.trim(),
    ...{ input, output, interactive },
  };
}
