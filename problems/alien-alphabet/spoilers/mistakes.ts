import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "longer-word-first": {
    lesson: "No alphabet puts a word before its own prefix",
    edits: [['return "";', "continue;"]],
  },
  "every-difference": {
    lesson: "Only the first difference between two words says anything about the order",
    edits: [[
      /graph.get\(first\[j\]\).*\n.*/,
      "for (; first[j] && second[j]; j++) {\nif (first[j] === second[j]) continue;\ngraph.get(first[j])!.push(second[j]);\nindegree.set(second[j], indegree.get(second[j])! + 1);\n}",
    ]],
  },
  "only-letters-with-clues": {
    lesson: "A letter that has no edge belongs in the alphabet too",
    edits: [[
      "? order :",
      '? [...order].filter((letter) => [...graph].some(([from, to]) => to.includes(letter) || from === letter && to.length > 0)).join("") :',
    ]],
  },
  "part-of-an-alphabet": {
    lesson: "If a cycle keeps any letter out, the answer is the empty string",
    edits: [['order.length === letters.length ? order : ""', "order"]],
  },
  "repeats-are-wrong": {
    lesson: "The same word twice is in order under any alphabet",
    edits: [["second.startsWith(first)", "second !== first && second.startsWith(first)"]],
  },
};
