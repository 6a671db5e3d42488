/** C++, on the learner's own g++ or clang++. */
import { compiledLanguage } from "../compiled/language.ts";
import type { LanguageCode } from "../language.ts";
import { filesOf } from "./build.ts";
import { builderOf } from "./launch.ts";
import { sanitizedRunner } from "./sanitized_runner.ts";
import { STARTER } from "./starter.ts";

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

export const language: LanguageCode = compiledLanguage({
  starter: STARTER,
  timeFactor: 1,
  generator: GENERATOR,
  main: /\bmain\s*\(/,
  reads:
    /\b(cin\s*(>>|\.\s*(get|read))|getline|f?scanf|getchar\w*|f?gets|f?read|freopen|fopen|i?fstream)/,
  hasByteStrings: true,
  filesOf,
  builder: builderOf,
  checked: (file, memoryMb, runnerOf, plan) =>
    sanitizedRunner((mode) => runnerOf(builderOf(file, memoryMb, plan, mode))),
});
