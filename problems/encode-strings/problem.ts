import { defineCodec, list, LOWERCASE, word } from "@shared/authoring/schema.ts";

const BY_CODE = String.fromCharCode(...new Array(256).keys());
/** Readable ones come first, because a counterexample shrinks towards the start. */
export const CHARACTERS = [...new Set(LOWERCASE + BY_CODE.slice(32, 127) + BY_CODE)].join("");

export const problem = defineCodec({
  id: "encode-strings",
  title: "Encode Strings",
  entry: "encode",
  decoder: "decode",
  doc: "Any one string from which `decode` can get the same list back.",
  input: { strs: list(word(CHARACTERS, [0, 200]), [1, 200]) },
  javaLists: ["strs"],
  time: { accepted: "O(n)", steps: ({ strs }) => strs.join().length },
});
