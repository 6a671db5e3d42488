/** Whole programs in Java. */
import { codeOf } from "../compiled/declarations.ts";
import { sourceOf } from "../compiled/source.ts";
import type { ProgramSupport } from "../programs.ts";
import { builderOf } from "./launch.ts";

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

export const programs: ProgramSupport = {
  isProgram(source, isContest) {
    const code = codeOf(source), reads = /\bSystem\s*\.\s*in\b|\bFile(Reader|InputStream|s)?\b/;
    return isContest ||
      (/\bvoid\s+main\s*\(/.test(code) && (reads.test(code) || !/\bSolution\b/.test(code)));
  },
  builder: (file, memoryMb) => builderOf(sourceOf(file), memoryMb),
  generator: GENERATOR,
};
