import { assertEquals } from "@std/assert";
import { markdown } from "./layout.ts";

Deno.test("marks go, and what only looks like one inside code stays", () => {
  assertEquals(markdown("**Use** [a `heap`](heap.md), `2 ** 31`\r\nand `f[i](x)`, as dp[i]."), [
    "Use a heap, 2 ** 31 and f[i](x), as dp[i].",
  ]);
});

Deno.test("a table keeps its rows", () => {
  const lines = markdown("| `i` | best |\n| - | - |\n| 10 | `a \\| b` |\n| 2 | | extra |");
  assertEquals(lines.slice(1), ["    10  a | b", "    2          extra"]);
});
