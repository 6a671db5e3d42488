/** What the starters of all languages have in common. */
import type { Signature } from "@shared/authoring/call.ts";

/** The comment above a starter's entry, as lines. What it says of `@shared/` is only for TypeScript. */
export function docLines({ doc = "" }: Signature): string[] {
  return doc.split(/\r\n?|\n/)
    .map((line) => line.split(/(?<=\.) /).filter((part) => !part.includes("@shared/")).join(" "))
    .filter(Boolean);
}

const NO_DECLARATION = /^\s*($|#|\/[/*]|\*|(import|from|using) |(throw|raise) |void \[)/;

/** A starter without its imports, comments and bodies. */
export function declarationsIn(starter: string): string {
  return starter.split("\n").filter((line) => !NO_DECLARATION.test(line)).join("\n")
    .replace(/ \{\n\s*\}/g, ";").replace(/^ +def .*:$/gm, "$& ...").replace(/^export /gm, "")
    .replace(/'(\w*Node)'/g, "$1");
}
