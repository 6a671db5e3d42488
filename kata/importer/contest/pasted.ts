/** Reads a pasted page of AtCoder, Codeforces or Baekjoon into what Competitive Companion sends. */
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
  /** Whether an explanation follows an output with no heading between them. */
  explains?: true;
}

const SITES: Record<string, Site> = {
  AtCoder: {
    limits:
      /(?:Time Limit|実行時間制限) ?: ?([\d.]+) ?(m?)sec\s*\/\s*(?:Memory Limit|メモリ制限) ?: ?(\d+) ?([MG])/i,
    input: /^(Sample Input|入力例) ?\d* ?(Copy)?$/i,
    output: /^(Sample Output|出力例) ?\d* ?(Copy)?$/i,
    end: /^(Language|言語|Source Code|Rule|ルール|Copyright Since.*)$/,
    badges: /(^| )(Editorial|解説|\/)(?= |$)/g,
    explains: true,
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
  },
};

const INTERACTIVE =
  /\b(this is an interactive|problem is interactive)\b|^Interaction$|インタラクティブな問題|인터랙티브/im;
const PROSE =
  /\b(the|is|are|if|as|when|for|we|in|since|there|he|she|it|this|of|to|and|so|note|be|can|you|by|with|has|have)\b|[ぁ-ん]|[a-z] [a-z]+\.$/gi;

/** How many lines are the output. The rest starts at a line with words that the sample has not. */
function outputLength(lines: string[], input: string): number {
  const own = new Set(`${input} ${lines[0]}`.toLowerCase().match(PROSE));
  const prose = lines.findIndex((line) =>
    line.toLowerCase().match(PROSE)?.some((word) => !own.has(word))
  );
  if (prose < 0) return lines.length;
  const blank = lines.indexOf("");
  return blank < 0 ? prose : Math.min(blank, prose);
}

/** `lines` start at the first sample. */
function samplesIn(lines: string[], site: Site): { input: string; output: string }[] {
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
    const input = lines.join("\n").trimEnd();
    const length = site.explains ? outputLength(output, input) : output.length;
    return { input, output: output.slice(0, length).join("\n") };
  });
}

/** Undefined for a text that states its limits as none of the sites does. */
export function contestPage(pasted: string): Json | undefined {
  const text = cleaned(pasted).replace(/ +$/gm, "");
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
    tests: first < 0 || interactive ? [] : samplesIn(lines.slice(first), site),
    statement: `${above.match(/스페셜 저지/) ?? ""}\n${statement}`.trim(),
    ...{ input, output, interactive },
  };
}
