import { assertEquals } from "@std/assert";
import { constantsIn } from "./constants.ts";

const numbersIn = (file: string, source: string) => constantsIn({ [file]: source }).numbers;

Deno.test("constants are read in any notation, but not from comments, imports or names", () => {
  const { numbers, words, lists } = constantsIn({
    "a.ts": `import { a } from "b64";
    // 77
    const x9 = [5, 6], big = 1e9 + (1 << 10) + 2 ** 31 + 1_000 + 0xff + 0.5 + 30 * 40;
    if (s === 'ab12') new Int16Array(2);`,
  });
  assertEquals(numbers, [5, 6, 1e9, 1024, 2 ** 31, 1000, 255, 1200, 30, 40, 12, 32768]);
  assertEquals([words, lists], [["ab12"], [[5, 6]]]);
});

Deno.test("in Python, // divides and # starts a comment", () => {
  const source = `from a import b32\n"""It's 55"""\nx = n // 48 + 10**4 #77\ny = '#' * 1_000`;
  assertEquals(numbersIn("a.py", source), [48, 10_000, 1000]);
  assertEquals(numbersIn("a.py", "MOD = 10**9 + 7"), [1e9, 1e9 + 7, 7]);
});

Deno.test("C++ and Java have macros, suffixes, separators and narrow types", () => {
  const cpp = `#include <x64>\n#define N 500\nlong a = 1'000'007, b = 1LL << 40; uint8_t c; // 77`;
  assertEquals(numbersIn("a.cpp", cpp), [500, 1_000_007, 2 ** 40, 256]);
  const java = "short[] a; byte b; long c = 5_000L + (long) Math.pow(10, 6); /* 77 */";
  assertEquals(numbersIn("A.java", java), [32768, 128, 5000, 1e6]);
});

Deno.test("a byte order mark and CRLF change nothing", () => {
  for (
    const [file, source] of [["a.py", "import a32\nx = 48 # 77\ny = 9"], [
      "a.cpp",
      "#include <a/32>\nx = 48; // 77\ny = 9",
    ]]
  ) {
    assertEquals(numbersIn(file, "\ufeff" + source.replaceAll("\n", "\r\n")), [48, 9]);
  }
});
