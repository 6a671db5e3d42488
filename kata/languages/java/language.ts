/** Java, on the learner's own JDK. */
import { compiledLanguage } from "../compiled/language.ts";
import type { LanguageCode } from "../language.ts";
import { builderOf } from "./launch.ts";
import { STARTER } from "./starter.ts";

const GENERATOR =
  `// Takes a seed as its argument, and prints one input. Small inputs find most faults.
import java.util.*;

class Generate {
    public static void main(String[] args) {
        SplittableRandom random = new SplittableRandom(Long.parseLong(args[0]));

        int n = random.nextInt(1, 9);
        System.out.println(n);
        for (int i = 1; i <= n; i++) System.out.print(random.nextInt(1, 11) + (i < n ? " " : "\\n"));
    }
}
`;

export const language: LanguageCode = compiledLanguage({
  starter: STARTER,
  timeFactor: 2,
  generator: GENERATOR,
  main: /\bvoid\s+main\s*\(/,
  reads: /\bSystem\s*\.\s*in\b|\bFile(Reader|InputStream|s)?\b/,
  hasByteStrings: false,
  filesOf: (file) => [file],
  builder: builderOf,
});
