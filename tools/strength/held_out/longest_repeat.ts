import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "longest-repeat",
    title: "The length of the longest piece of text that occurs twice",
    entry: "solve",
    input: { text: word(LOWERCASE, [2, 30_000]) },
    output: int(),
  }),
  examples: [["banana"], ["abcd"]],
  right: [(s: string) => {
    const n = s.length;
    let rank = [...s].map((c) => c.charCodeAt(0));
    const order = [...rank.keys()];
    for (let w = 1; w < n; w *= 2) {
      const key = rank.map((r, i) => r * 65536 + (rank[i + w] ?? 0));
      order.sort((i, j) => key[i] - key[j]);
      rank = Array(n).fill(0);
      order.forEach((i, k) =>
        rank[i] = k && key[i] === key[order[k - 1]] ? rank[order[k - 1]] : k + 1
      );
    }
    let best = 0;
    for (let i = 0, h = 0; i < n; i++) {
      const j = order[rank[i] - 2];
      if (j === undefined) h = 0;
      else while (i + h < n && s[i + h] === s[j + h]) h++;
      best = Math.max(best, h);
      if (h) h--;
    }
    return best;
  }, (s: string) => {
    const next = [new Map<string, number>()], link = [-1], len = [0];
    let last = 0, best = 0;
    for (const c of s) {
      const now = next.push(new Map()) - 1;
      len[now] = len[last] + 1;
      link[now] = 0;
      let p = last;
      for (; p >= 0 && !next[p].has(c); p = link[p]) next[p].set(c, now);
      if (p >= 0) {
        const q = next[p].get(c)!;
        link[now] = q;
        if (len[q] > len[p] + 1) {
          const copy = next.push(new Map(next[q])) - 1;
          len[copy] = len[p] + 1;
          link[copy] = link[q];
          link[q] = link[now] = copy;
          for (; p >= 0 && next[p].get(c) === q; p = link[p]) next[p].set(c, copy);
        }
      }
      best = Math.max(best, len[link[now]]);
      last = now;
    }
    return best;
  }],
  wrong: {
    "skips copies that are one place apart": {
      solution: (s: string) => {
        let best = 0;
        for (let gap = 2; gap < s.length - best; gap++) {
          for (let i = gap, run = 0; i < s.length; i++) {
            run = s[i] === s[i - gap] ? run + 1 : 0;
            if (run > best) {
              best = run;
            }
          }
        }
        return best;
      },
      witness: () => ["aaa"],
    },
    "sly: trusts a hash modulo 1,000,000,007": {
      solution: (s: string) => {
        const m = 1_000_000_007;
        let lo = 0, hi = s.length - 1;
        while (lo < hi) {
          const w = (lo + hi + 1) >> 1, seen = new Set<number>();
          let h = 0, top = 1, found = false;
          for (let i = 0; i < s.length && !found; i++) {
            h = h * 26 + s.charCodeAt(i) - 97;
            if (i < w) top = top * 26 % m;
            else h += (m - top) * (s.charCodeAt(i - w) - 97);
            h %= m;
            if (i < w - 1) continue;
            found = seen.has(h);
            seen.add(h);
          }
          if (found) lo = w;
          else hi = w - 1;
        }
        return lo;
      },
      witness: () => ["aaaaaaadgehtyt"],
    },
    "sly: compares a piece only with the last that began with the same letters": {
      solution: (s: string) => {
        let best = 0;
        for (const w of [32, 16, 8, 4, 3, 2, 1]) {
          const last = new Map<string, number>();
          for (let i = 0; i + Math.max(w, best) <= s.length; i++) {
            const key = s.slice(i, i + w), j = last.get(key);
            last.set(key, i);
            if (j === undefined || s[i + best] !== s[j + best]) continue;
            let n = 0;
            while (i + n < s.length && s[i + n] === s[j + n]) n++;
            best = Math.max(best, n);
          }
          if (best) break;
        }
        return best;
      },
      witness: () => [["b", "c", "b"].map((c) => "a".repeat(40) + c).join("")],
    },
  },
};
