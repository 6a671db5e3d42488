/** Whole programs in C++. */
import { codeOf } from "../compiled/declarations.ts";
import { sourceOf } from "../compiled/source.ts";
import type { Builder, ProgramSupport } from "../programs.ts";
import { build, findCpp } from "./build.ts";
import { executableIn, type Mode } from "./launch.ts";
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

function builder(file: string, memoryMb: number, mode: Mode = "optimised"): Builder {
  const compiler = findCpp(), source = sourceOf(file);
  return async (signal) =>
    executableIn(compiler, await build(compiler, { file, source }, signal), mode, memoryMb);
}

export const programs: ProgramSupport = {
  isProgram(source, isContest) {
    const code = codeOf(source);
    return isContest ||
      (/\bmain\s*\(/.test(code) && (READS.test(code) || !/\bSolution\b/.test(code)));
  },
  builder,
  runner: (file, memoryMb, runnerOf) =>
    new SanitizedRunner((mode) => runnerOf(builder(file, memoryMb, mode))),
  generator: GENERATOR,
};
