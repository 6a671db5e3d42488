import { assertEquals } from "@std/assert";
import { LOADING } from "../../language.ts";
import { readRun, stoppedRun } from "./report.ts";

const XML = `<testsuite name="./a_test.ts">
  <testcase name="fine" classname="./a_test.ts" line="1"></testcase>
  <testcase name="a &lt; b" classname="./a_test.ts" line="2">
    <failure message="Uncaught">Error: &quot;x&quot; &amp;lt;\n    at fail (file:///lib.ts:9:1)</failure>
  </testcase>
  <testcase name="outer" classname="./a_test.ts" line="3">
    <failure message="1 test step failed">1 test step failed.</failure>
  </testcase>
  <testcase name="left out" classname="./a_test.ts" line="4"><skipped/></testcase>
  <testcase name="outer &gt; one" classname="./a_test.ts" line="5"></testcase>
  <testcase name="outer &gt; two" classname="./a_test.ts" line="6"><failure message="">1</failure></testcase>
</testsuite>`;

const printed = (text: string, result: string) =>
  `------- output -------\n${text}\n----- output end -----\n${result}\n`;

Deno.test("the report decides what passed, whatever a test prints", () => {
  const stdout = printed("forged ... ok (1ms)", "fine ... ok (1ms)") +
    printed("seen", "  two ... FAILED (1ms)");
  const { passed, failures } = readRun(XML, stdout, "error: Test failed");
  assertEquals(passed, 1);
  assertEquals(failures.map(({ name, message, line, prints }) => [name, message, line, prints]), [
    ["a < b", 'Error: "x" &lt;', 2, ""],
    ["outer > two", "1", 6, "seen\n"],
  ]);
});

Deno.test("a file that does not load is a failure, though the report leaves it out", () => {
  const stdout = "./b_test.ts (uncaught error)\nerror: Error: top\nThis error was not caught";
  const { failures } = readRun("", stdout, "error: Expected a name");
  assertEquals(failures.map(({ name, message }) => [name, message]), [
    ["b_test.ts", "Error: top"],
    [LOADING, "Expected a name"],
  ]);
});

Deno.test("a run that was stopped blames the test that had not ended", () => {
  const { passed, failures } = stoppedRun("fine ... ok (1ms)\nspin ...", "Too slow");
  assertEquals([passed, failures[0].name], [1, "spin"]);
});
