/** How a test to paste is written in C++. */
import type { Syntax } from "../compiled/test_text.ts";
import { typeName } from "./starter.ts";

export const CPP_SYNTAX: Syntax = {
  typeName,
  nothing: "nullptr",
  longSuffix: "LL",
  list: (type, items) => `${typeName(type)}{${items.join(", ")}}`,
  instance: (owner, name, args) => `${owner} ${name}${args && `(${args})`};`,
  // To the macro, a comma between braces would end the argument.
  assertEqual: (actual, expected, type) =>
    `assert(${actual} == ${typeof type === "object" ? `(${expected})` : expected});`,
};
