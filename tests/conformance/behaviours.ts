/** One solution in each language, whose argument chooses how it behaves, so that it compiles once. */
import * as s from "@shared/authoring/schema.ts";

const declared = s.defineProblem({
  id: "behaviours",
  title: "Behaviours",
  entry: "solve",
  input: { how: s.word(s.LOWERCASE), n: s.int(0, 1e6) },
  output: s.int(),
});
export const BEHAVIOURS = { ...declared, memoryLimitMb: 128 };

/** Each behaviour has one line, which names it in quotes. Any other word returns `n`. */
export const SOURCES: Record<string, string> = {
  typescript: `function solve(how: string, n: number): number {
  if (how == "print") console.log('{"ms":0,"answer":"0"}');
  if (how == "recurse") return n && 1 + solve(how, n - 1);
  if (how == "bottomless") return 1 + solve(how, n);
  if (how == "raise") throw new Error("on purpose");
  if (how == "quit") process.exit(0);
  if (how == "spin") while (true);
  if (how == "sleep") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  if (how == "hoard") for (const all = [];;) all.push(new Uint8Array(1e6).fill(1));
  if (how == "flood") while (true) console.log("x".repeat(999));
  return n;
}
`,
  python: `import os, subprocess, time
class Solution:
    def solve(self, how: str, n: int) -> int:
        if how == "print": print('{"ms":0,"answer":"0"}')
        if how == "recurse": return n and 1 + self.solve(how, n - 1)
        if how == "bottomless": return 1 + self.solve(how, n)
        if how == "raise": raise ValueError("on purpose")
        if how == "quit": exit(0)
        while how == "spin": pass
        if how == "sleep": time.sleep(999)
        if how == "hoard": [b"x" * 10**6 for _ in count()]
        while how == "flood": print("x" * 999)
        if how == "read": return len(sys.stdin.read())
        if how == "spawn": return subprocess.Popen(["sleep", "999"]).pid
        return n
`,
  cpp: `#include <unistd.h>
class Solution {
public:
    int solve(const string& how, int n) {
        if (how == "print") cout << R"({"ms":0,"answer":"0"})" << endl;
        if (how == "recurse") return n ? max(n, solve(how, n - 1)) : 0;
        if (how == "bottomless") { volatile int kept = solve(how, n); return kept + 1; }
        if (how == "raise") throw runtime_error("on purpose");
        if (how == "quit") exit(0);
        if (how == "spin") for (volatile bool going = true; going;);
        if (how == "sleep") sleep(999);
        if (how == "hoard") for (static vector<string> all;;) all.emplace_back(1000000, 'x');
        if (how == "flood") while (true) cout << string(999, 'x');
        if (how == "read") { string line; getline(cin, line); return line.size(); }
        if (how == "spawn") { if (int pid = fork()) return pid; sleep(999); }
        return n;
    }
};
`,
  java: `class Solution {
    public int solve(String how, int n) throws Exception {
        if (how.equals("print")) System.out.println("{\\"ms\\":0,\\"answer\\":\\"0\\"}");
        if (how.equals("recurse")) return n == 0 ? 0 : 1 + solve(how, n - 1);
        if (how.equals("bottomless")) return 1 + solve(how, n);
        if (how.equals("raise")) throw new IllegalStateException("on purpose");
        if (how.equals("quit")) System.exit(0);
        if (how.equals("spin")) while (true);
        if (how.equals("sleep")) Thread.sleep(999000);
        if (how.equals("hoard")) for (var all = new ArrayList<>();;) all.add("x".repeat(100000));
        if (how.equals("flood")) while (true) System.out.println("x".repeat(999));
        if (how.equals("read")) return System.in.readAllBytes().length;
        if (how.equals("spawn")) return (int) new ProcessBuilder("sleep", "999").start().pid();
        return n;
    }
}
`,
};
