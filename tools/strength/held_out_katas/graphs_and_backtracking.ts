import { table, times } from "@shared/authoring/lists.ts";
import type { GraphNode } from "@shared/nodes.ts";
import type { WrongForKatas } from "../format.ts";

export const wrong: WrongForKatas = {
  "copy-graph": {
    "returns a lone stop itself": {
      solution: (start: GraphNode | null) => {
        if (!start?.neighbors.length) return start;
        const copies = new Map<GraphNode, GraphNode>();
        const copy = (node: GraphNode): GraphNode => {
          if (!copies.has(node)) {
            copies.set(node, Reflect.construct(node.constructor, [node.val]));
            copies.get(node)!.neighbors = node.neighbors.map(copy);
          }
          return copies.get(node)!;
        };
        return copy(start);
      },
      witness: () => [[[]]],
    },
    "cannot mark stop 100 as seen": {
      solution: (start: GraphNode | null) => {
        const seen = new Uint8Array(100), copies: GraphNode[] = [];
        const copy = (node: GraphNode): GraphNode => {
          if (seen[node.val]) return copies[node.val];
          seen[node.val] = 1;
          const made = copies[node.val] = Reflect.construct(node.constructor, [node.val]);
          made.neighbors = node.neighbors.map(copy);
          return made;
        };
        return start && copy(start);
      },
      witness: () => [times(100, (i) => [(i + 1) % 100 + 1, (i + 99) % 100 + 1])],
    },
  },
  "two-oceans": {
    "lets water run only straight towards a coast": {
      solution: (heights: number[][]) => {
        const reach = (map: number[][]): boolean[][] => {
          const wet = map.map((): boolean[] => []);
          map.forEach((row, r) =>
            row.forEach((h, c) =>
              wet[r][c] = !r || !c || wet[r - 1][c] && map[r - 1][c] <= h ||
                wet[r][c - 1] && row[c - 1] <= h
            )
          );
          return wet;
        };
        const turned = <T>(map: T[][]) => map.map((row) => row.toReversed()).reverse();
        const west = reach(heights), east = turned(reach(turned(heights)));
        return west.flatMap((row, r) => row.flatMap((wet, c) => wet && east[r][c] ? [[r, c]] : []));
      },
      witness: () => [[[9, 9, 9], [9, 5, 9], [1, 2, 9]]],
    },
    "sweeps the map only ten times each way": {
      solution: (heights: number[][]) => {
        const bottom = heights.length - 1, right = heights[0].length - 1;
        const seas = heights.map((row, r) =>
          row.map((_, c) => +(!r || !c) | 2 * +(r === bottom || c === right))
        );
        const cells = heights.flatMap((row, r) => row.map((_, c) => [r, c]));
        const from = (r: number, c: number, h: number) => heights[r]?.[c] <= h ? seas[r][c] : 0;
        for (let sweep = 0; sweep < 20; sweep++) {
          for (const [r, c] of cells.reverse()) {
            const h = heights[r][c];
            seas[r][c] |= from(r - 1, c, h) | from(r + 1, c, h) | from(r, c - 1, h) |
              from(r, c + 1, h);
          }
        }
        return cells.filter(([r, c]) => seas[r][c] === 3);
      },
      witness:
        () => [table(101, 6, (r, c) => (r % 2 ? c > 0 && c < 5 : c === (r % 4 ? 4 : 1)) ? 0 : 9)],
    },
  },
  "course-cycle": {
    "does not remember the courses that are cleared": {
      solution: (n: number, pairs: number[][]) => {
        const needs = Map.groupBy(pairs, ([a]) => a), path = new Uint8Array(n);
        const clear = (a: number): boolean => {
          if (path[a]) return false;
          path[a] = 1;
          const isClear = (needs.get(a) ?? []).every(([, b]) => clear(b));
          path[a] = 0;
          return isClear;
        };
        return [...needs.keys()].every(clear);
      },
      witness: () => [100, times(98, (i) => [[i, i + 1], [i, i + 2]]).flat()],
    },
    "counts what a course needs in a byte": {
      solution: (n: number, pairs: number[][]) => {
        const opens = Map.groupBy(pairs, ([, b]) => b), waits = new Uint8Array(n);
        for (const [a] of pairs) waits[a]++;
        const ready = [...waits.keys()].filter((a) => !waits[a]);
        for (let i = 0; i < Math.min(n, ready.length); i++) {
          for (const [a] of opens.get(ready[i]) ?? []) {
            if (--waits[a] === 0) ready.push(a);
          }
        }
        return ready.length === n;
      },
      witness: () => [257, times(256, (i) => [256, i])],
    },
  },
  "valid-tree": {
    "looks for a cycle and nothing else": {
      solution: (n: number, edges: number[][]) => {
        const up = [...Array(n).keys()],
          top = (a: number): number => up[a] === a ? a : up[a] = top(up[a]);
        return edges.every(([a, b]) => top(a) !== top(b) && (up[top(a)] = top(b)) >= 0);
      },
      witness: () => [2, []],
    },
    "spreads the water for only 100 rounds": {
      solution: (n: number, edges: number[][]) => {
        if (edges.length !== n - 1) return false;
        const wet = new Uint8Array(n).fill(1, 0, 1);
        for (let round = 0; round < 100; round++) {
          for (const [a, b] of edges) wet[a] = wet[b] |= wet[a];
        }
        return wet.every(Boolean);
      },
      witness: () => [200, times(199, (i) => [i, i + 1]).reverse()],
    },
  },
  "components": {
    "counts parents instead of roots": {
      solution: (n: number, edges: number[][]) => {
        const up = [...Array(n).keys()],
          top = (a: number): number => up[a] === a ? a : up[a] = top(up[a]);
        for (const [a, b] of edges) up[top(b)] = top(a);
        return new Set(up).size;
      },
      witness: () => [3, [[0, 1], [2, 0]]],
    },
    "takes two tracks with the same digits for one": {
      solution: (n: number, edges: number[][]) => {
        const up = [...Array(n).keys()],
          top = (a: number): number => up[a] === a ? a : up[a] = top(up[a]);
        for (const [[a, b]] of Map.groupBy(edges, (edge) => edge.join("")).values()) {
          up[top(b)] = top(a);
        }
        return up.filter((a, i) => a === i).length;
      },
      witness: () => [13, [[1, 12], [11, 2]]],
    },
  },
  "alien-alphabet": {
    "allows a word before its own beginning": {
      solution: (words: string[]) => {
        const rules = words.slice(1).flatMap((word, i) => {
          const at = [...word].findIndex((letter, j) => letter !== words[i][j]);
          return words[i][at] ? [[words[i][at], word[at]]] : [];
        });
        const left = new Set(words.join(""));
        let order = "";
        while (left.size > 0) {
          const next = [...left].find((c) => !rules.some(([a, b]) => b === c && left.has(a)));
          if (!next) return "";
          left.delete(next);
          order += next;
        }
        return order;
      },
      witness: () => [["ab", "a"]],
    },
    "takes a chain of all 26 letters for a cycle": {
      solution: (words: string[]) => {
        const letters = [...new Set(words.join(""))],
          rank = Object.fromEntries(letters.map((c) => [c, 1]));
        for (let round = 0; round < 30; round++) {
          for (let i = 1; i < words.length; i++) {
            const a = words[i - 1], b = words[i];
            let at = 0;
            while (at < a.length && a[at] === b[at]) at++;
            if (at === a.length) continue;
            if (at === b.length) return "";
            if ((rank[b[at]] = Math.max(rank[b[at]], rank[a[at]] + 1)) >= 26) return "";
          }
        }
        return letters.sort((a, b) => rank[a] - rank[b]).join("");
      },
      witness: () => [[..."abcdefghijklmnopqrstuvwxyz"]],
    },
  },
  "sum-combinations": {
    "stops at a stamp that is too large without sorting": {
      solution: (stamps: number[], target: number) => {
        const found: number[][] = [];
        const pick = (from: number, rest: number, taken: number[]): void => {
          if (rest === 0) found.push(taken);
          for (let i = from; stamps[i] <= rest; i++) {
            pick(i, rest - stamps[i], [...taken, stamps[i]]);
          }
        };
        pick(0, target, []);
        return found;
      },
      witness: () => [[5, 2], 2],
    },
    "takes fewer than 20 stamps": {
      solution: (stamps: number[], target: number) => {
        const found: number[][] = [];
        const pick = (from: number, rest: number, taken: number[]): void => {
          if (rest < 0 || taken.length >= 20) return;
          if (rest === 0) found.push(taken);
          for (let i = from; i < stamps.length; i++) {
            pick(i, rest - stamps[i], [...taken, stamps[i]]);
          }
        };
        pick(0, target, []);
        return found;
      },
      witness: () => [[2], 40],
    },
  },
  "word-in-grid": {
    "does not free the tiles of a dead end": {
      solution: (board: string[][], word: string) => {
        const walk = (r: number, c: number, i: number, used: Set<number>): boolean => {
          if (i === word.length) return true;
          if (board[r]?.[c] !== word[i] || used.has(r * 6 + c)) return false;
          used.add(r * 6 + c);
          return [[1, 0], [0, 1], [-1, 0], [0, -1]].some(([y, x]) =>
            walk(r + y, c + x, i + 1, used)
          );
        };
        return board.some((row, r) => row.some((_, c) => walk(r, c, 0, new Set())));
      },
      witness: () => [[["a", "b"], ["b", "b"], ["c", "x"]], "abbbc"],
    },
    "remembers a dead end without the path to it": {
      solution: (board: string[][], word: string) => {
        const dead = new Set<string>();
        const walk = (r: number, c: number, i: number): boolean => {
          if (i === word.length) return true;
          if (board[r]?.[c] !== word[i] || dead.has(`${r} ${c} ${i}`)) return false;
          board[r][c] = "#";
          if ([[1, 0], [0, 1], [-1, 0], [0, -1]].some(([y, x]) => walk(r + y, c + x, i + 1))) {
            return true;
          }
          board[r][c] = word[i];
          dead.add(`${r} ${c} ${i}`);
          return false;
        };
        return board.some((row, r) => row.some((_, c) => walk(r, c, 0)));
      },
      witness: () => [[["a", "b"], ["b", "b"], ["c", "x"]], "abbbc"],
    },
  },
};
