/** Sources for tests to judge. */
import { join } from "@std/path";
import { SOURCE } from "./project.ts";

const read = (file: string) => Deno.readTextFileSync(join(SOURCE, "problems", file));

export const RIGHT: Record<string, string> = {
  "barlog": read("barlog/spoilers/approaches/breadth_first.ts"),
  "frog-jump": read("frog-jump/spoilers/approaches/forward_sets.ts"),
  "postman": read("postman/spoilers/approaches/two_pointers.ts"),
  "stickers": read("stickers/spoilers/approaches/subset_table.ts"),
};

/** Right but for the first jump, which may be 2. */
export const EAGER_FROG = RIGHT["frog-jump"].replace("add(0)", "add(1)");

/** A right frog that first does something else, on line 2. */
export function frogThat(statement: string, before = "") {
  const right = RIGHT["frog-jump"].replace("export function canCross", "function solve");
  return `export function canCross(stones: number[]): boolean {\n  ${statement}\n  return solve(stones);\n}\n${right}${before}`;
}
