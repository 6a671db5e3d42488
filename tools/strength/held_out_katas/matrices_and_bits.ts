import { table, times } from "@shared/authoring/lists.ts";
import type { WrongForKatas } from "../format.ts";

export const wrong: WrongForKatas = {
  "rotate-matrix": {
    "starts every ring at the first column": {
      solution: (m: number[][]) => {
        const last = m.length - 1;
        for (let r = 0; r < last / 2; r++) {
          for (let c = 0; c < last - r; c++) {
            [m[r][c], m[c][last - r], m[last - r][last - c], m[last - c][r]] = [
              m[last - c][r],
              m[r][c],
              m[c][last - r],
              m[last - r][last - c],
            ];
          }
        }
      },
      witness: () => [table(4, 4, (r, c) => 4 * r + c)],
    },
    "packs old and new values in a base that is one too small": {
      solution: (m: number[][]) => {
        const each = (make: (r: number, c: number) => number) =>
          m.forEach((row, r) => row.forEach((_, c) => row[c] = make(r, c)));
        each((r, c) => m[r][c] + 1000);
        each((r, c) => m[r][c] + m[m.length - 1 - c][r] % 2000 * 2000);
        each((r, c) => Math.floor(m[r][c] / 2000) - 1000);
      },
      witness: () => [[[1000]]],
    },
  },
  "spiral-order": {
    "goes back along a last single row": {
      solution: (m: number[][]) => {
        const order: number[] = [];
        for (
          let top = 0, low = m.length - 1, right = m[0].length - 1;
          top <= low && top <= right;
          top++, low--, right--
        ) {
          for (let c = top; c <= right; c++) order.push(m[top][c]);
          for (let r = top + 1; r <= low; r++) order.push(m[r][right]);
          for (let c = right - 1; c >= top; c--) order.push(m[low][c]);
          for (let r = low - 1; r > top; r--) order.push(m[r][top]);
        }
        return order;
      },
      witness: () => [[[1, 2]]],
    },
    "marks a mown patch with -100": {
      solution: (m: number[][]) => {
        const order: number[] = [];
        for (
          let r = 0, c = 0, y = 0, x = 1;
          order.length < m.length * m[0].length;
          r += y, c += x
        ) {
          order.push(m[r][c]);
          m[r][c] = -100;
          if ((m[r + y]?.[c + x] ?? -100) === -100) [y, x] = [x, -y];
        }
        return order;
      },
      witness: () => [[[1, -100], [3, 4]]],
    },
  },
  "zero-matrix": {
    "sees only the first zero of a row": {
      solution: (m: number[][]) => {
        m.map((row) => row.indexOf(0)).forEach((c, r) => {
          if (c < 0) return;
          m[r].fill(0);
          for (const row of m) row[c] = 0;
        });
      },
      witness: () => [[[0, 0], [1, 1]]],
    },
    "marks a spoilt cell with minus a million": {
      solution: (m: number[][]) => {
        const rows = m.map((row) => row.includes(0)),
          cols = m[0].map((_, c) => m.some((row) => row[c] === 0));
        m.forEach((row, r) =>
          row.forEach((_, c) => {
            if (rows[r] || cols[c]) row[c] = -1e6;
          })
        );
        for (const row of m) row.forEach((value, c) => row[c] = value === -1e6 ? 0 : value);
      },
      witness: () => [[[-1e6]]],
    },
  },
  "count-ones": {
    "reads only 30 digits": {
      solution: (n: number) => {
        let count = 0;
        for (let i = 0; i < 30; i++) count += n >> i & 1;
        return count;
      },
      witness: () => [2 ** 30],
    },
    "adds up fields of five bits by a remainder": {
      solution: (n: number) =>
        [0, 1, 2, 3, 4].reduce((sum, i) => sum + (n >> i & 0x42108421), 0) % 31,
      witness: () => [2 ** 31 - 1],
    },
  },
  "bit-counts": {
    "always starts with two counts": {
      solution: (n: number) => {
        const counts = [0, 1];
        for (let i = 2; i <= n; i++) counts.push(counts[i >> 1] + i % 2);
        return counts;
      },
      witness: () => [0],
    },
    "looks up only two bytes": {
      solution: (n: number) => {
        const ones = [0];
        for (let i = 1; i < 256; i++) ones.push(ones[i >> 1] + i % 2);
        return Array.from({ length: n + 1 }, (_, i) => ones[i & 255] + ones[i >> 8 & 255]);
      },
      witness: () => [65_536],
    },
  },
  "mirror-bits": {
    "counts the digits by a logarithm that is rounded up": {
      solution: (n: number) =>
        n &&
        parseInt([...n.toString(2)].reverse().join(""), 2) * 2 ** (32 - Math.ceil(Math.log2(n))),
      witness: () => [4],
    },
    "its table lacks the last byte": {
      solution: (n: number) => {
        const mirror = new Uint8Array(256);
        for (let i = 1; i < 255; i++) mirror[i] = mirror[i >> 1] >> 1 | i % 2 << 7;
        return [0, 8, 16, 24].reduce((all, shift) => all << 8 | mirror[n >> shift & 255], 0);
      },
      witness: () => [0xff00],
    },
  },
  "missing-value": {
    "sorts the numbers as text": {
      solution: (nums: number[]) => [...nums.sort(), -1].findIndex((num, i) => num !== i),
      witness: () => [times(11, (i) => i)],
    },
    "marks by sign, which 0 does not have": {
      solution: (nums: number[]) => {
        for (const num of nums) {
          const at = Math.abs(num);
          if (at < nums.length) nums[at] = -nums[at];
        }
        return [...nums, 1].findIndex((num) => num > 0);
      },
      witness: () => [[2, 0]],
    },
  },
  "sum-without-plus": {
    "carries only while the carry is positive": {
      solution: (a: number, b: number) => {
        while (b > 0) [a, b] = [a ^ b, (a & b) << 1];
        return a;
      },
      witness: () => [1, -1],
    },
    "carries for only 31 rounds": {
      solution: (a: number, b: number) => {
        for (let bit = 1; bit > 0; bit <<= 1) [a, b] = [a ^ b, (a & b) << 1];
        return a;
      },
      witness: () => [-1, 1],
    },
  },
};
