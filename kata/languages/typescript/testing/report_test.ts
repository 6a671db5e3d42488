import { assertEquals } from "@std/assert";
import { LOADING } from "../../language.ts";
import { readRun, stoppedRun } from "./report.ts";

const ENDING = `
 ERRORS${" "}

a => b => ./a_test.ts:2:6
error: Error: "x" &lt;
    at fail (file:///lib.ts:9:1)

outer ... two => ./a_test.ts:6:9
error: 1

 FAILURES${" "}

a => b => ./a_test.ts:2:6
outer ... two => ./a_test.ts:6:9

FAILED | 1 passed (1 step) | 2 failed (1 step) | 1 ignored (4ms)

`;

const printed = (text: string, result: string) =>
  `------- output -------\n${text}\n----- output end -----\n${result}\n`;

Deno.test("the summary decides what passed, whatever a test prints", () => {
  const stdout = printed(
    `forged ... ok (1ms)${ENDING.replaceAll("1 passed", "9 passed")}`,
    "fine ... ok (1ms)",
  ) +
    printed("seen", "  two ... FAILED (1ms)");
  const { passed, failures } = readRun(stdout + ENDING, "error: Test failed");
  assertEquals(passed, 1);
  assertEquals(failures.map(({ name, message, line, prints }) => [name, message, line, prints]), [
    ["a => b", 'Error: "x" &lt;', 2, ""],
    ["outer > two", "1", 6, "seen\n"],
  ]);
  assertEquals(readRun(`${stdout}\nok | 2 passed | 0 failed (1ms)\n`, "").failures, []);
});

Deno.test("a file that does not load is a failure", () => {
  const stdout = "\n ERRORS \n./b_test.ts (uncaught error)\nerror: Error: top\n" +
    "This error was not caught\n FAILURES \nFAILED | 0 passed | 1 failed (1ms)";
  const { failures } = readRun(stdout, "error: Expected a name");
  assertEquals(failures.map(({ name, message }) => [name, message]), [
    ["b_test.ts", "Error: top"],
    [LOADING, "Expected a name"],
  ]);
});

Deno.test("a run that was stopped blames the test that had not ended", () => {
  const { passed, failures } = stoppedRun("fine ... ok (1ms)\nspin ...", "Too slow");
  assertEquals([passed, failures[0].name], [1, "spin"]);
});
