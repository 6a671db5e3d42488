import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { parseReply, replySplitter } from "./protocol.ts";

const MARKER = "\x1emark";

Deno.test("replies and prints come apart wherever the stream is cut", () => {
  // Prints that look like the start of a marker, or like a reply.
  const print = fc.array(fc.constantFrom("\x1e", "\x1emar", "\n", "{}", "x")).map((p) =>
    p.join("")
  );
  const turns = fc.array(fc.tuple(print, fc.json()));
  fc.assert(
    fc.property(turns, fc.integer({ min: 1, max: 9 }), (sent, length) => {
      const got: string[][] = [];
      let prints = "", rest = sent.map(([text, reply]) => `${text}${MARKER}${reply}\n`).join("");
      const take = replySplitter(MARKER, Infinity, {
        print: (text) => prints += text,
        reply(line) {
          got.push([prints, line]);
          prints = "";
        },
      });
      for (; rest; rest = rest.slice(length)) take(rest.slice(0, length));
      assertEquals(got, sent.map((turn) => [...turn]));
    }),
    { seed: 1 },
  );
});

Deno.test("a reply that is not well formed is a fault, and never an answer", () => {
  for (const reply of [{ ms: 0, answer: "1" }, { done: true as const }]) {
    assertEquals(parseReply(JSON.stringify(reply)), reply);
  }
  for (
    const line of [
      "null",
      '{"ms":0,"answer":',
      '{"ms":0,"answer":1}',
      '{"ms":-1,"answer":"1"}',
      '{"ms":0,"fault":{"verdict":"accepted","message":""}}',
      '{"fatal":{"verdict":"runtime-error","message":"","line":"1"}}',
    ]
  ) {
    const fatal = {
      verdict: "runtime-error",
      message: "Garbled the judge's own messages",
    } as const;
    assertEquals(parseReply(line), { fatal }, line);
  }
});
