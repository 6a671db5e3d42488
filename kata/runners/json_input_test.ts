import { assertEquals } from "@std/assert";
import { fromJson, jsonOf } from "./json_input.ts";

Deno.test("an input that came as JSON reads like a list, however it is first read", () => {
  const text = '[[1,2],"a\\tb",null]', plain = JSON.parse(text);
  const readers: ((args: readonly unknown[]) => unknown)[] = [
    (args) => [...args],
    (args) => args[1],
    (args) => args.length,
    (args) => args.map((value) => value),
    (args) => JSON.stringify({ args }),
    Array.isArray,
  ];
  for (const read of readers) assertEquals(read(fromJson(text)), read(plain));
});

Deno.test("an input that only passes through is never parsed", () => {
  assertEquals(jsonOf(fromJson("not JSON")), "not JSON");
});
