import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "left-open": {
    lesson: "At the end, no bracket may still be open",
    edits: [["stack.length === 0", "true"]],
  },
  "closes-nothing": {
    lesson: "A closing bracket is wrong when nothing is open",
    edits: [["stack.pop() !== char", "stack.length > 0 && stack.pop() !== char"]],
  },
  "any-kind": {
    lesson: "A bracket must be closed by one of its own kind",
    edits: [["stack.pop() !== char", "!stack.pop()"]],
  },
  "counts-each-kind": {
    lesson: "Counting each kind is not enough: in [{]} the counts agree, but the pairs cross",
    edits: [[
      "(stack.pop() !== char) return false;",
      "(stack.includes(char)) stack.splice(stack.indexOf(char), 1); else return false;",
    ]],
  },
  "oldest-first": {
    lesson: "The bracket that was opened last is closed first: use a stack, not a queue",
    edits: [["stack.pop()", "stack.shift()"]],
  },
};
