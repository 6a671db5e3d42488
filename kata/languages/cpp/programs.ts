/** Whole programs in C++. */
import { codeOf } from "../compiled/declarations.ts";
import { sourceOf } from "../compiled/source.ts";
import type { ProgramSupport } from "../programs.ts";
import { builderOf } from "./launch.ts";
import { SanitizedRunner } from "./sanitized_runner.ts";

const GENERATOR =
  `// Takes a seed as its argument, and prints one input. Small inputs find most faults.
#include <bits/stdc++.h>
using namespace std;

int main(int argc, char** argv) {
    mt19937_64 random(stoll(argv[1]));
    auto between = [&](long long low, long long high) { return low + (long long)(random() % (high - low + 1)); };

    int n = between(1, 8);
    cout << n << "\\n";
    for (int i = 1; i <= n; i++) cout << between(1, 10) << (i < n ? " " : "\\n");
}
`;

const READS =
  /\b(cin\s*(>>|\.\s*(get|read))|getline|f?scanf|getchar\w*|f?gets|f?read|freopen|fopen|i?fstream)/;

export const programs: ProgramSupport = {
  isProgram(source, isContest) {
    const code = codeOf(source);
    return isContest ||
      (/\bmain\s*\(/.test(code) && (READS.test(code) || !/\bSolution\b/.test(code)));
  },
  builder: (file, memoryMb) => builderOf({ file, source: sourceOf(file) }, memoryMb),
  runner(file, memoryMb, runnerOf) {
    const source = { file, source: sourceOf(file) };
    return new SanitizedRunner((mode) => runnerOf(builderOf(source, memoryMb, mode)));
  },
  generator: GENERATOR,
};
