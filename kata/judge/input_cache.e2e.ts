import { assertEquals } from "@std/assert";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { InputCache, type Probe } from "./input_cache.ts";

const plain = (probes: Iterable<Probe>) =>
  [...probes].map(({ name, args, expected }) => [name, [...args], expected]);

Deno.test("a whole group comes back with its answers, and one that was cut short does not", async () => {
  const key = [crypto.randomUUID()], odd = "a\t\n\nb";
  const first = await InputCache.open(key);
  const made = [
    ...first.inputs(odd, () => [{ name: odd, args: [odd, [1]] }, { name: "", args: [2] }]),
  ];
  [made[0].expected, made[1].expected] = [odd, UNKNOWN];
  for (const _ of first.inputs("cut", () => made)) break;
  assertEquals(plain(first.inputs("empty", () => [])), []);
  await first.save();

  const second = await InputCache.open(key), anew = () => [{ name: "new", args: [0] }];
  assertEquals(plain(second.inputs(odd, anew)), [[odd, [odd, [1]], odd], ["", [2], undefined]]);
  assertEquals(plain(second.inputs("empty", anew)), []);
  assertEquals(plain(second.inputs("cut", anew)), [["new", [0], undefined]]);
});
