import { assertEquals } from "@std/assert";
import { folderWith } from "../../../tests/support/sandbox.ts";
import { sourceOf } from "./source.ts";

Deno.test("a paste loses its fence and odd spaces, and keeps its lines and its text", () => {
  using folder = folderWith({ "a.cpp": '\ufeff```c++\r\nf(\u00a0"\u00a0");\r\n```' });
  assertEquals(sourceOf(folder.file), '\nf( "\u00a0");\n');
});
