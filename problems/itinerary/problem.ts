import { defineProblem, list, LOWERCASE, size, word } from "@shared/authoring/schema.ts";
import { formingRoute } from "@shared/authoring/promises.ts";

const airport = word(LOWERCASE.toUpperCase(), 3);

export const problem = defineProblem({
  id: "itinerary",
  title: "Itinerary",
  entry: "findItinerary",
  doc: 'The alphabetically first journey from "JFK" that uses each ticket exactly once.',
  input: { tickets: formingRoute(list(list(airport, 2), size(1, 300)), "JFK") },
  output: list(word()),
  javaLists: ["tickets", "return"],
  time: { accepted: "O(n log n)", steps: ({ tickets }) => tickets.length },
});
