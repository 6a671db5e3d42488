// With the real packages loaded, these tests hold the stand-ins to the same list as the real ones.
import * as std from "@std/assert";
import * as stdPath from "@std/path";
import * as stdMock from "@std/testing/mock";
import * as ours from "./assert.ts";
import * as ourMock from "./mock.ts";
import * as ourPath from "./path.ts";

class Point {
  x = 1;
}

const throwing = (thrown: unknown) => () => {
  throw thrown;
};

const WRONG: ((asserts: typeof ours) => unknown)[] = [
  ...[
    [1, "1"],
    [null, undefined],
    [[1], [1, undefined]],
    [{ a: undefined }, {}],
    [new Point(), { x: 1 }],
    [new Set([1]), new Set([2])],
    [new Map([[1, 1]]), new Map([[1, 2]])],
    [new Date(0), new Date(1)],
    [new Uint8Array([1]), [1]],
    [new URL("file:///a"), new URL("file:///b")],
    [/a/, /a/g],
    [{ [Symbol.iterator]: 1 }, {}],
    [new WeakSet(), new WeakSet()],
  ].map(([a, b]) => (asserts: typeof ours) => asserts.assertEquals<unknown>(a, b)),
  (asserts: typeof ours) => asserts.assert(0),
  (asserts: typeof ours) => asserts.assertInstanceOf({ x: 1 }, Point),
  (asserts) => asserts.assertMatch("a", /b/),
  (asserts) => asserts.assertStringIncludes("a", "ab"),
  (asserts) => asserts.assertThrows(() => {}, Error),
  (asserts) => asserts.assertThrows(throwing("text"), Error),
  (asserts) => asserts.assertThrows(throwing(new Error("a")), RangeError),
  (asserts) => asserts.assertThrows(throwing(new Error("a")), Error, "b"),
];

/** With no assertion of the kind under test. */
function mustFail(check: () => unknown, label: string) {
  try {
    check();
  } catch {
    return;
  }
  throw new Error(`Accepted: ${label}`);
}

Deno.test("the stand-ins reject all that @std rejects", () => {
  for (const [i, wrong] of WRONG.entries()) {
    for (const asserts of [ours, std]) {
      mustFail(() => wrong(asserts as typeof ours), `${i}: ${wrong}`);
    }
  }
  for (const mock of [ourMock, stdMock as unknown as typeof ourMock]) {
    const double = mock.spy((n: number) => 2 * n);
    std.assertEquals(double(2), 4);
    mock.assertSpyCalls(double, 1);
    mustFail(() => mock.assertSpyCalls(double, 2), "a wrong count of calls");
  }
});

Deno.test("the stand-ins turn paths into URLs and back as @std does", () => {
  const url = Deno.build.os === "windows"
    ? "file:///C:/a%20b/%23%25.ts"
    : "file:///a%20b/%23%25.ts";
  for (const path of [ourPath, stdPath]) {
    std.assertEquals(path.toFileUrl(path.fromFileUrl(url)).href, url);
    mustFail(() => path.toFileUrl("relative"), "a relative path");
  }
});
