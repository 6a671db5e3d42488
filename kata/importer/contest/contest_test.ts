import { assertEquals, assertRejects, assertStringIncludes, assertThrows } from "@std/assert";
import { UsageError } from "../../system/errors.ts";
import { contestJson, idsFor, MOST_JSON_BYTES, readContest } from "./contest.ts";
import { bodyOf, Refusal } from "./listen.ts";

const TASK = { name: "B. Două Sume", tests: [{ input: "1 2\r\n", output: "3 \r\n" }] };
const ids = (more: object) => [...Iterator.from(idsFor({ ...TASK, ...more }, 3, "")).take(2)];
const read = (more: object) =>
  readContest(contestJson(JSON.stringify({ ...TASK, ...more })), ids(more)[0]);

Deno.test("the extension's JSON gives samples, limits and file names", () => {
  const { id, cases, source } = read({
    timeLimit: 100,
    memoryLimit: 64,
    input: { type: "file", fileName: "sume.in" },
    output: { type: "file", fileName: "sume.out" },
  });
  assertEquals([id, cases], ["b-doua-sume", [{ name: "sample-1", input: "1 2\n", output: "3\n" }]]);
  assertStringIncludes(source, "timeLimitMs: 100,\nmemoryLimitMb: 64,");
  assertStringIncludes(source, 'files: { input: "sume.in", output: "sume.out" }');
});

Deno.test("where a title gives no id of its own, the URL or the position does", () => {
  const url = "https://www.acmicpc.net/problem/1001";
  assertEquals(ids({ name: "A. 두 수", url }), ["acmicpc-1001", "a-3"]);
  const russian = { name: "A. Сумма", languages: { java: { taskClass: "ASumma" } }, url };
  assertEquals(ids(russian), ["acmicpc-1001", "a-3"]);
  assertEquals(ids({ name: "两数之和" }), ["problem-3", "problem-4"]);
  assertEquals(ids({ name: "A-B", url }), ["a-b", "acmicpc-1001"]);
  assertEquals(
    ids({ name: "和", url: "https://atcoder.jp/contests/abc1/tasks/abc1_b" })[0],
    "atcoder-abc1-b",
  );
});

Deno.test("a .prob file may lack limits and streams, and have blank tests", () => {
  const tests = [{ id: 1, input: "", output: "" }, { id: 2, input: "1", output: "0.5" }];
  const { id, cases, source } = read({
    name: "Local: half",
    srcPath: "/x",
    timeLimit: null,
    tests,
  });
  assertEquals([id, cases.length, /Limit|files/.test(source)], ["half", 1, false]);
  assertStringIncludes(source, "tolerance");
});

Deno.test("what is no contest problem, or cannot be judged, is refused with the cause", () => {
  for (
    const [more, cause] of [
      [{ interactive: true }, "interactive"],
      [{ name: 5 }, "no problem from"],
      [{ tests: [] }, "0 samples"],
      [{ tests: [null] }, "Test 1"],
      [{ input: { type: "file", fileName: "../../x" } }, "cannot be the name"],
      [{ output: { type: "file", fileName: ".." } }, "cannot be the name"],
    ] as const
  ) assertThrows(() => read(more), UsageError, cause);
  assertThrows(() => contestJson('{"name": '), UsageError, "not whole JSON");
});

Deno.test("the listener takes what an extension posts, and nothing that a page can send", async () => {
  const post = (headers: object, body = "{}", host = "localhost") =>
    bodyOf(
      new Request(`http://${host}:1/`, {
        method: "POST",
        body,
        headers: { "content-type": "application/json", ...headers },
      }),
    );
  assertEquals(await post({}), "{}");
  assertEquals(await post({ origin: "moz-extension://abc" }), "{}");
  await assertRejects(() => post({ origin: "https://example.invalid" }), Refusal, "web page");
  await assertRejects(() => post({ origin: "null" }), Refusal, "web page");
  await assertRejects(() => post({}, "{}", "example.invalid"), Refusal, "another host");
  await assertRejects(() => post({ "content-type": "text/plain" }), Refusal, "Content-Type");
  await assertRejects(() => post({}, " ".repeat(MOST_JSON_BYTES + 1)), Refusal, "cap");
});
