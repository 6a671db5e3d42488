import { assertEquals } from "@std/assert";
import { withoutExplicitThis } from "./site_syntax.ts";

Deno.test("a lambda that calls itself is said to return void only if it returns no value", () => {
  const isVoid = (rest: string) =>
    withoutExplicitThis(`auto f = [&](this auto&& f, int i) ${rest};`).includes("-> void");
  const rests = [
    "{ f(i); }",
    "{ if (i) { return; } /* return 1; */ f(i); }; return 2",
    "{ if (i) { return 1; } return f(i); }",
    "-> int { f(i); throw 1; }",
  ];
  assertEquals(rests.map(isVoid), [true, true, false, false]);
});
