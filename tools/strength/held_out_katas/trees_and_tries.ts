import { table, times } from "@shared/authoring/lists.ts";
import { TreeNode } from "@shared/nodes.ts";
import type { WrongForKatas } from "../format.ts";

type Tree = TreeNode | null;
type Trie = { next: Record<string, Trie>; word?: string };

/** Each node is the left child of the one before. */
const chain = (values: number[]) =>
  values.flatMap((value, i) => i ? [value, null] : [value]).slice(0, -1);

/** The Thue–Morse word, which has the same polynomial hash as its complement. */
const morse = (letters: string) =>
  times(256, (i) => letters[i.toString(2).replaceAll("0", "").length % 2]).join("");

export const wrong: WrongForKatas = {
  "invert-tree": {
    "goes no further below an only child": {
      solution: (root: Tree) => {
        const flip = (node: Tree): void => {
          if (!node) return;
          [node.left, node.right] = [node.right, node.left];
          if (node.left && node.right) flip(node.left), flip(node.right);
        };
        flip(root);
        return root;
      },
      witness: () => [[1, 2, null, 3]],
    },
    "numbers the places as in a heap": {
      solution: (root: Tree) => {
        const values = new Map<number, number>();
        const note = (node: Tree, at: number): void => {
          if (node) values.set(at, node.val), note(node.left, 2 * at), note(node.right, 2 * at + 1);
        };
        const build = (at: number): Tree =>
          values.has(at) ? new TreeNode(values.get(at), build(2 * at + 1), build(2 * at)) : null;
        note(root, 1);
        return build(1);
      },
      witness: () => [chain(times(56, (i) => i))],
    },
  },
  "tree-depth": {
    "measures the deeper side twice": {
      solution: (root: Tree) => {
        const depth = (node: Tree): number =>
          !node
            ? 0
            : 1 + (depth(node.left) > depth(node.right) ? depth(node.left) : depth(node.right));
        return depth(root);
      },
      witness: () => [chain(times(60, () => 0))],
    },
    "keeps only 1024 nodes of a level": {
      solution: (root: Tree) => {
        let depth = 0;
        for (let level = root ? [root] : []; level.length > 0; depth++) {
          level = level.flatMap(({ left, right }) => [left, right]).filter((node) => node !== null)
            .slice(0, 1024);
        }
        return depth;
      },
      witness: () => [[...times(4095, () => 0), ...times(4095, () => null), 0]],
    },
  },
  "equal-trees": {
    "compares preorder and inorder without the gaps": {
      solution: (p: Tree, q: Tree) => {
        const pre = (node: Tree): number[] =>
          node ? [node.val, ...pre(node.left), ...pre(node.right)] : [];
        const mid = (node: Tree): number[] =>
          node ? [...mid(node.left), node.val, ...mid(node.right)] : [];
        return `${pre(p)} ${mid(p)}` === `${pre(q)} ${mid(q)}`;
      },
      witness: () => [[1, 1], [1, null, 1]],
    },
    "writes the values with nothing between": {
      solution: (p: Tree, q: Tree) => {
        const text = (node: Tree): string =>
          node ? node.val + text(node.left) + text(node.right) : "#";
        return text(p) === text(q);
      },
      witness: () => [[1, 23], [12, 3]],
    },
  },
  "subtree": {
    "looks no lower than a bud with the right number": {
      solution: (root: Tree, sub: TreeNode) => {
        const same = (a: Tree, b: Tree): boolean =>
          a && b ? a.val === b.val && same(a.left, b.left) && same(a.right, b.right) : a === b;
        const find = (node: Tree): boolean =>
          !!node && (node.val === sub.val ? same(node, sub) : find(node.left) || find(node.right));
        return find(root);
      },
      witness: () => [[1, 1], [1]],
    },
    "trusts a linear hash": {
      solution: (root: Tree, sub: Tree) => {
        const seen = new Set<number>();
        const hash = (node: Tree): number => {
          if (!node) return 1_000_003;
          const code = node.val + 31 * hash(node.left) + 37 * hash(node.right) | 0;
          seen.add(code);
          return code;
        };
        const wanted = hash(sub);
        seen.clear();
        hash(root);
        return seen.has(wanted);
      },
      witness: () => [[0, 37, 0], [0, 0, 31]],
    },
  },
  "common-ancestor": {
    "walks past the home of the second friend": {
      solution: (node: TreeNode, p: TreeNode, q: TreeNode) => {
        const low = Math.min(p.val, q.val), high = Math.max(p.val, q.val);
        while (node !== p && !(low < node.val && node.val < high)) {
          node = p.val < node.val ? node.left! : node.right!;
        }
        return node;
      },
      witness: () => [[2, 1], 1, 2],
    },
    "multiplies the differences in 32 bits": {
      solution: (node: TreeNode, p: TreeNode, q: TreeNode) => {
        while (Math.imul(node.val - p.val, node.val - q.val) > 0) {
          node = p.val < node.val ? node.left! : node.right!;
        }
        return node;
      },
      witness: () => [[0, null, 50_000, null, 60_000], 50_000, 60_000],
    },
  },
  "validate-bst": {
    "takes a bound of 0 for none": {
      solution: (root: Tree) => {
        const fits = (node: Tree, low?: number, high?: number): boolean =>
          !node ||
          !(low && node.val <= low) && !(high && node.val >= high) &&
            fits(node.left, low, node.val) && fits(node.right, node.val, high);
        return fits(root);
      },
      witness: () => [[0, null, -1]],
    },
    "checks only the eight nearest ancestors": {
      solution: (root: Tree) => {
        const fits = (node: Tree, above: number[][]): boolean =>
          !node ||
          above.every(([value, side]) => Math.sign(node.val - value) === side) &&
            fits(node.left, [...above.slice(-7), [node.val, -1]]) &&
            fits(node.right, [...above.slice(-7), [node.val, 1]]);
        return fits(root, []);
      },
      witness: () => [[0, null, ...chain([9, 8, 7, 6, 5, 4, 3, 2, -1])]],
    },
  },
  "kth-smallest": {
    "takes a time of 0 for not found": {
      solution: (root: Tree, k: number) => {
        const find = (node: Tree): number =>
          node ? find(node.left) || (--k === 0 ? node.val : find(node.right)) : 0;
        return find(root) || -1;
      },
      witness: () => [[1, 0], 1],
    },
    "keeps its stack in a ring of 1024": {
      solution: (node: Tree, k: number) => {
        const stack: TreeNode[] = [];
        for (let top = 0;; node = node.right) {
          for (; node; node = node.left) stack[top++ & 1023] = node;
          node = stack[--top & 1023];
          if (--k === 0) return node.val;
        }
      },
      witness: () => [chain(times(1025, (i) => 1025 - i)), 1025],
    },
  },
  "build-tree": {
    "takes a value of 0 for the end of the list": {
      solution: (preorder: number[], inorder: number[]) => {
        const build = (first: number, from: number, to: number): Tree => {
          const value = preorder[first];
          if (!value || from >= to) return null;
          const at = inorder.indexOf(value, from);
          return new TreeNode(
            value,
            build(first + 1, from, at),
            build(first + 1 + at - from, at + 1, to),
          );
        };
        return build(0, 0, inorder.length);
      },
      witness: () => [[1, 0], [0, 1]],
    },
    "the lowest and the highest value share a slot": {
      solution: (preorder: number[], inorder: number[]) => {
        const places = new Int32Array(6000);
        let next = 0;
        inorder.forEach((value, i) => places[(value + 6000) % 6000] = i);
        const build = (from: number, to: number): Tree => {
          if (from >= to || next === preorder.length) return null;
          const value = preorder[next++], at = places[(value + 6000) % 6000];
          return new TreeNode(value, build(from, at), build(at + 1, to));
        };
        return build(0, inorder.length);
      },
      witness: () => [[3000, -3000], [3000, -3000]],
    },
  },
  "max-path-sum": {
    "always takes in the better child": {
      solution: (root: Tree) => {
        let best = -Infinity;
        const down = (node: Tree): number => {
          if (!node) return 0;
          const left = down(node.left),
            right = down(node.right),
            gain = node.val + Math.max(left, right);
          best = Math.max(best, gain, node.val + left + right);
          return gain;
        };
        down(root);
        return best;
      },
      witness: () => [[5, -1, -1]],
    },
    "works out the way down afresh at each village": {
      solution: (root: Tree) => {
        const down = (node: Tree): number =>
          node ? Math.max(0, node.val + Math.max(down(node.left), down(node.right))) : 0;
        const best = (node: Tree): number =>
          node
            ? Math.max(
              node.val + down(node.left) + down(node.right),
              best(node.left),
              best(node.right),
            )
            : -Infinity;
        return best(root);
      },
      witness: () => [chain(times(30_000, () => 1))],
    },
  },
  "trie": {
    "a longer word unlearns its beginnings": {
      solution: class {
        root: Trie = { next: {} };
        insert(word: string): void {
          let node = this.root;
          for (const letter of word) (node = node.next[letter] ??= { next: {} }).word = undefined;
          node.word = word;
        }
        find(text: string): Trie | undefined {
          return [...text].reduce((node, letter) => node?.next[letter], this.root);
        }
        search(word: string): boolean {
          return this.find(word)?.word !== undefined;
        }
        startsWith(prefix: string): boolean {
          return this.find(prefix) !== undefined;
        }
      },
      witness: () => [["Trie", "insert", "insert", "search"], [[], ["a"], ["ab"], ["a"]]],
    },
    "knows a word by a hash of 32 bits": {
      solution: class {
        words = new Set<number>();
        sorted: string[] = [];
        hash(word: string): number {
          let code = 0;
          for (let i = 0; i < word.length; i++) code = code * 31 + word.charCodeAt(i) | 0;
          return code;
        }
        place(text: string): number {
          let low = 0;
          for (let high = this.sorted.length; low < high;) {
            const middle = low + high >> 1;
            if (this.sorted[middle] < text) low = middle + 1;
            else high = middle;
          }
          return low;
        }
        insert(word: string): void {
          this.words.add(this.hash(word));
          this.sorted.splice(this.place(word), 0, word);
        }
        search(word: string): boolean {
          return this.words.has(this.hash(word));
        }
        startsWith(prefix: string): boolean {
          return this.sorted[this.place(prefix)]?.startsWith(prefix) ?? false;
        }
      },
      witness: () => [["Trie", "insert", "search"], [[], [morse("ab")], [morse("ba")]]],
    },
  },
  "word-dictionary": {
    "anchors the pattern at its end only": {
      solution: class {
        words: string[] = [];
        addWord(word: string): void {
          this.words.push(word);
        }
        search(slot: string): boolean {
          const pattern = new RegExp(`${slot}$`);
          return this.words.some((word) => pattern.test(word));
        }
      },
      witness: () => [["WordDictionary", "addWord", "search"], [[], ["ab"], ["b"]]],
    },
    "remembers a miss until a word of a new length comes": {
      solution: class {
        words = new Map<number, string[]>();
        answers = new Map<string, boolean>();
        addWord(word: string): void {
          if (!this.words.has(word.length)) this.words.set(word.length, []), this.answers.clear();
          this.words.get(word.length)!.push(word);
          this.answers.set(word, true);
        }
        search(slot: string): boolean {
          if (!this.answers.has(slot)) {
            const pattern = new RegExp(slot);
            this.answers.set(
              slot,
              (this.words.get(slot.length) ?? []).some((word) => pattern.test(word)),
            );
          }
          return this.answers.get(slot)!;
        }
      },
      witness:
        () => [["WordDictionary", "addWord", "search", "addWord", "search"], [[], ["aa"], ["b."], [
          "ba",
        ], ["b."]]],
    },
  },
  "words-in-grid": {
    "lists a word once for each way to trace it": {
      solution: (board: string[][], words: string[]) => {
        const root: Trie = { next: {} }, found: string[] = [];
        for (const word of words) {
          [...word].reduce((at, c) => at.next[c] ??= { next: {} }, root).word = word;
        }
        const walk = (r: number, c: number, above: Trie): void => {
          const letter = board[r]?.[c], node = above.next[letter];
          if (!node) return;
          if (node.word) found.push(node.word);
          board[r][c] = "#";
          walk(r + 1, c, node), walk(r - 1, c, node), walk(r, c + 1, node), walk(r, c - 1, node);
          board[r][c] = letter;
        };
        board.forEach((row, r) => row.forEach((_, c) => walk(r, c, root)));
        return found;
      },
      witness: () => [[["a", "a"]], ["a"]],
    },
    "keeps the used cells in 32 bits": {
      solution: (board: string[][], words: string[]) => {
        const root: Trie = { next: {} }, found = new Set<string>();
        for (const word of words) {
          [...word].reduce((at, c) => at.next[c] ??= { next: {} }, root).word = word;
        }
        const walk = (r: number, c: number, above: Trie, used: number): void => {
          const letter = board[r]?.[c],
            node = letter && above.next[letter],
            bit = 1 << r * board[0].length + c;
          if (!node || used & bit) return;
          if (node.word) found.add(node.word);
          used |= bit;
          walk(r + 1, c, node, used), walk(r - 1, c, node, used);
          walk(r, c + 1, node, used), walk(r, c - 1, node, used);
        };
        board.forEach((row, r) => row.forEach((_, c) => walk(r, c, root, 0)));
        return [...found];
      },
      witness: () => [table(5, 8, (r, c) => c ? "x" : "abcde"[r]), ["abcde"]],
    },
  },
};
