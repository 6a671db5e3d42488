import { defineProblem, list, LOWERCASE, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "alien-alphabet",
  title: "Alien Alphabet",
  entry: "alienOrder",
  doc:
    'The letters of `words`, in an order under which the list is sorted, or "" if there is none.',
  input: { words: list(word(LOWERCASE, [1, 100]), [1, 100]) },
  output: word(),
  check({ words }, expected, alphabet): string | undefined {
    if (alphabet === "") return expected === "" ? undefined : "An order is possible";
    const letters = [...new Set(words.join(""))].sort().join("");
    if ([...alphabet].sort().join("") !== letters) {
      return `It must have each of ${letters} once, and no other`;
    }
    const ours = words.map((one) =>
      one.replace(/./g, (letter) => LOWERCASE[alphabet.indexOf(letter)])
    );
    const at = ours.findIndex((one, i) => i > 0 && ours[i - 1] > one);
    if (at >= 0) return `In that order "${words[at]}" comes before "${words[at - 1]}"`;
  },
  time: { accepted: "O(n)", steps: ({ words }) => words.join().length },
});
