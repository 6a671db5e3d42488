import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { UsageError } from "../../system/errors.ts";
import { readContest } from "./contest.ts";
import { contestPage } from "./pasted.ts";

const read = (page: string) => readContest(contestPage(page)!, "x");

const ATCODER =
  `Tasks\nResults\nB - Two Piles Editorial  / \nTime Limit: 1.5 sec / Memory Limit: 256 MiB
\nProblem Statement\nJoin two piles.\nInput\nA B\nOutput\nPrint their height.\n
Sample Input 1\nCopy\n1 2\nSample Output 1\nCopy\n3\nYes\nThe \n1\n-st pile is lower.\n
Sample Input 2Copy\nCopy\n\n4\n5\n\nSample Output 2Copy\nCopy\n9\n\nLanguage\nC++\n`;

const CODEFORCES = `PROBLEMSSUBMIT\nB. Two Piles\ntime limit per test1.5 seconds
memory limit per test256 megabytes\ninputstandard input\noutputstandard output\nJoin two piles.\n
Input\nTwo numbers.\n\nOutput\nTheir height.\n\nExamples\nInputCopy\n1 2\nOutputCopy\n3\nYes
Input\nCopy\n4\n5\nOutput\nCopy\n9\nNote\nThe first is lower.\n`;

const BAEKJOON = `7번\n제출\n더미 둘 성공다국어\n \n시간 제한\t메모리 제한\t제출\t정답 비율
1.5 초 (추가 시간 없음)\t256 MB\t12\t50.000%\n문제\n더미를 합친다.\n\n입력\n두 수.\n\n출력\n높이.\n
예제 입력 1  복사\n1 2\n예제 출력 1  복사\n3\nYes\n예제 입력 2 \n4\n5\n예제 출력 2 \n9\n힌트\n없다.\n`;

Deno.test("each site's page gives its title, limits and samples", () => {
  const pages = { "B - Two Piles": ATCODER, "B. Two Piles": CODEFORCES, "더미 둘": BAEKJOON };
  for (const [name, page] of Object.entries(pages)) {
    for (
      const pasted of [
        page,
        `\ufeff${page.replaceAll("\n", "\r\n").replaceAll(" ", "\u00a0")}`,
        page.normalize("NFD"),
      ]
    ) {
      const { title, source, cases, unread } = read(pasted);
      assertEquals([title, unread], [name, []]);
      assertStringIncludes(source, "timeLimitMs: 1500,\nmemoryLimitMb: 256,\n});");
      assertEquals(cases.map(({ input, output }) => [input, output]), [
        ["1 2\n", "3\nYes\n"],
        ["4\n5\n", "9\n"],
      ]);
    }
  }
});

Deno.test("an output that is itself in words is not taken for an explanation", () => {
  const page = ATCODER.replace("3\nYes\n", "It is low\nIt is high\n");
  assertEquals(read(page).cases[0].output, "It is low\nIt is high\n");
});

Deno.test("an explanation is cut off where the page shows its start", () => {
  const atCoder = (output: string) => ATCODER.replace(/3\nYes[^]*lower\./, output);
  const baekjoon = (output: string) => BAEKJOON.replace("3\nYes", output);
  for (
    const [page, output] of [
      [atCoder("as\nis\nto"), "as\nis\nto\n"],
      [atCoder("2\n#..#.\nS..G."), "2\n#..#.\nS..G.\n"],
      [atCoder("3\nTakahashi has three piles."), "3\n"],
      [atCoder("3\n4\nこの山は低いです。"), "3\n4\n"],
      [atCoder("12\nEND OF OUTPUT\n3×4=12."), "12\n"],
      [atCoder("12\n3×4=12.\nEND OF OUTPUT"), "12\n3×4=12.\n"],
      [baekjoon("8\n9\n4를 두 번 더하면 8이 된다."), "8\n9\n"],
      [baekjoon("2 * 1 = 2\n2 * 2 = 4"), "2 * 1 = 2\n2 * 2 = 4\n"],
    ]
  ) assertEquals(read(page).cases[0].output, output);
  for (
    const [page, line] of [
      [atCoder("12\n3×4=12."), "3×4=12."],
      [atCoder("12\n3\n piles are enough."), " piles are enough."],
      [baekjoon("8\nThe pile is high."), "The pile is high."],
      [baekjoon("8\n더미를 합친다."), "더미를 합친다."],
    ]
  ) {
    const { message } = assertThrows(() => read(page), UsageError, `In sample 1, "${line}"`);
    assertStringIncludes(message, "END OF OUTPUT");
  }
});

Deno.test("the statement tells whether case matters, and whether other outputs are right", () => {
  const flags = (sentence: string) =>
    read(CODEFORCES.replace("Their height.", sentence)).source.match(/\w+(?=: true)/g)?.join();
  for (
    const [sentence, expected] of [
      ["You may print each letter in any case (upper or lower).", "ignoreCase"],
      ["The checker is case-insensitive.", "ignoreCase"],
      ["In any case, the piles stay. Do not print any extra spaces.", undefined],
      ["If there are multiple answers, you can print any of them.", "hasSeveralAnswers"],
      ["Print the piles in any order.", "hasSeveralAnswers"],
    ]
  ) assertEquals(flags(sentence!), expected, sentence);
});

Deno.test("the statement tells file names, the tolerance, and that several outputs are right", () => {
  const files = CODEFORCES.replace("standard input", "\npiles.in").replace(
    "standard output",
    "o.txt",
  );
  assertStringIncludes(read(files).source, '{ input: "piles.in", output: "o.txt" }');
  const real = ATCODER.replace("height.", "mean, with an error of at most \n10 \n−9\n.");
  assertStringIncludes(read(real.replace("\n9\n", "\n4.5\n")).source, "tolerance: 1e-9");
  assertEquals(read(CODEFORCES.replace("Their height", "Print any of them")).unread.length, 1);
});

Deno.test("a page that is interactive or cut short is refused", () => {
  for (
    const [page, cause] of [
      [CODEFORCES.replace("Join", "This is an interactive problem. Join"), "is interactive"],
      [ATCODER.split("Sample Output 2")[0], "Sample 2 has no output"],
      [BAEKJOON.split("예제")[0], "0 samples"],
    ]
  ) assertThrows(() => read(page), UsageError, cause);
});
