import { assertEquals } from "@std/assert";
import type { Signature } from "../call.ts";
import { entryNames } from "./entry_names.ts";
import { outlineOf } from "./outline.ts";

Deno.test("a name is free only where no scope declares it", () => {
  const { free, undeclared, declared } = outlineOf(`
    import { a as b } from "./x.ts";
    function f({ c, k: [d = e] }) { { var g; let h; } for (i of c) [g, h, o.p] = [b, d]; }
    try { out: for (let j;;) break out; } catch (error) { ({ key: error, [l]: m.n }); }
    export { f as renamed };`);
  assertEquals([...free].sort().join(""), "ehilmo");
  assertEquals([...undeclared], ["i", "h"]);
  assertEquals([...declared], ["b", "f"]);
});

Deno.test("imports are found in every form, and never in a comment or a string", () => {
  const { specifiers } = outlineOf(`
    import "a"; export * from 'b'; const c = require("c"), d = import("d"), r = /"/;
    import type { E } from "e"; // import { x } from "comment";
    const text = 'from "string"';`);
  assertEquals(specifiers, ["a", "b", "c", "d", "e"]);
  assertEquals(outlineOf("let = = 1").specifiers, []);
});

Deno.test("the entry is the one definition that can be it", () => {
  const two = { entry: "f", params: ["number", "number"], result: "number" } as Signature;
  const stack = { ...two, methods: { push: two } }, pair = { ...two, decoder: "g" };
  for (
    const [signature, text, names] of [
      [two, "function search(a: number, b: number) { return search(a, b); }", "search"],
      [two, "var go = (a, b) => dfs(a, b, 0); function dfs(a, b, c) {}", "go"],
      [two, "const go = (a, b) => 0; function main() { go(1, 2); } main();", "go"],
      [two, "function ListNode(val, next) {} function go(a, b) { new ListNode(); }", "go"],
      [two, "function slow(a, b) {} export function fast(a, b) {}", "fast"],
      [two, "function one(a, b) {} function other(a, b) {}", "f"],
      [two, "function f(a) { } function other(a, b) {}", "f"],
      [two, "function short(a) { helper(a, 0); } function helper(a, b) {}", "f"],
      [two, "function helper(a, b) {} export default (a, b) => helper(a, b);", "f"],
      [stack, "class Inner { push() {} } class Outer { inner = new Inner(); push() {} }", "Outer"],
      [stack, "var Mine = function () {}; Mine.prototype.push = () => {}; class X {}", "Mine"],
      [pair, "function deserialize(a) {} function serialize(a) {}", "serialize,deserialize"],
    ] as const
  ) assertEquals(entryNames(text, signature).join(), names, text);
});
