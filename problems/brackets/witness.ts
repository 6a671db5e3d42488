import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { listed } from "@shared/authoring/witness_parts.ts";

const match = (s: string, open: number, close: number): boolean =>
  ["()", "[]", "{}"].includes(s[open] + s[close]);

/** The pairs, inner ones first, and the brackets at which the pairing fails, if it does. */
export const witness: Witness<[s: string], { pairs: number[][]; stuck: number[] }> = {
  find(s) {
    const open: number[] = [], pairs: number[][] = [];
    for (let i = 0; i < s.length; i++) {
      if ("([{".includes(s[i])) open.push(i);
      else if (match(s, open.at(-1)!, i)) pairs.push([open.pop()!, i]);
      else return { pairs, stuck: [...open.slice(-1), i] };
    }
    return { pairs, stuck: open.slice(-1) };
  },
  proves({ pairs, stuck }, s) {
    const left = [...s];
    for (const [open, close] of pairs) {
      ensure(
        match(s, open, close) && left.slice(open, close + 1).join("").length === 2,
        "a pair is closed inside",
      );
      left[open] = left[close] = "";
    }
    const [first, second] = stuck,
      text = (from: number, to?: number): string => left.slice(from, to).join("");
    const isHopeless = second === undefined
      ? /^[)\]}]$/.test(text(0, first + 1)) || /^[([{]$/.test(text(first))
      : /^[([{][)\]}]$/.test(text(first, second + 1)) && !match(s, first, second);
    ensure(first === undefined || isHopeless, "a stuck bracket can have no partner");
    return text(0) === "";
  },
  show({ pairs, stuck }, s) {
    const [first, second] = stuck.map((i) => `"${s[i]}" at index ${i}`);
    const fault = second ? `${first} is closed by ${second}` : `${first} has no partner`;
    const says = first
      ? fault
      : `the pairs are at ${listed(pairs.map((pair) => pair.join(" and ")))}`;
    return { says };
  },
};
