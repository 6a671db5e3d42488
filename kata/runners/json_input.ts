/** An input's JSON is written only once, and one that comes as JSON is parsed only if it is read. */
import type { Input } from "@shared/authoring/contract.ts";

const texts = new WeakMap<Input, string>();

export function jsonOf(input: Input): string {
  return texts.getOrInsertComputed(input, () => JSON.stringify(input));
}

/** Most cached inputs only pass through the judge, on their way to a solution that gets them right. */
export function fromJson(text: string): Input {
  const input = new Proxy<unknown[]>([], {
    get(args, key): unknown {
      if (args.length === 0) args.push(...JSON.parse(text));
      return Reflect.get(args, key);
    },
  });
  texts.set(input, text);
  return input;
}
