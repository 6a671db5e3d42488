/** How a test to paste is written in Java. */
import type { Syntax } from "../compiled/test_text.ts";
import { typeName } from "./starter.ts";

export const JAVA_SYNTAX: Syntax = {
  typeName,
  nothing: "null",
  longSuffix: "L",
  list: (type, items) =>
    type.javaList
      ? `new ArrayList<>(List.of(${items.join(", ")}))`
      : `new ${typeName(type)} {${items.join(", ").replace(/new \w+(\[\])+ (?=\{)/g, "")}}`,
  instance: (owner, name, args) => `${owner} ${name} = new ${owner}(${args});`,
  // The `assert` statement would do nothing unless Java was started with -ea.
  assertEqual(actual, expected, type) {
    const differs = typeof type === "object" || type === "string"
      ? `!Objects.deepEquals(${actual}, ${expected})`
      : `${actual} != ${expected}`;
    return `if (${differs}) throw new AssertionError();`;
  },
};
