import { times } from "@shared/authoring/lists.ts";
import type { WrongForKatas } from "../format.ts";

export const wrong: WrongForKatas = {
  "palindrome": {
    "keeps the underscore": {
      solution: (s: string) => {
        const kept = s.toLowerCase().replace(/\W/g, "");
        return kept === [...kept].reverse().join("");
      },
      witness: () => ["a_"],
    },
    "takes any codes 32 apart for one letter": {
      solution: (s: string) => {
        const kept = s.replace(/[^a-z0-9]/gi, "");
        return [...kept].every((sign, i) =>
          [0, 32].includes(Math.abs(sign.charCodeAt(0) - kept.charCodeAt(kept.length - 1 - i)))
        );
      },
      witness: () => ["0P"],
    },
  },
  "three-sum": {
    "skips repeats of the first number only": {
      solution: (nums: number[]) => {
        const found: number[][] = [];
        nums.sort((a, b) => a - b).forEach((first, i) => {
          if (first === nums[i - 1]) return;
          for (let left = i + 1, right = nums.length - 1; left < right;) {
            const sum = first + nums[left] + nums[right];
            if (sum === 0) found.push([first, nums[left++], nums[right--]]);
            else if (sum < 0) left++;
            else right--;
          }
        });
        return found;
      },
      witness: () => [[-2, 0, 0, 2, 2]],
    },
    "gives the middle number 16 bits of a key": {
      solution: (nums: number[]) => {
        const found = new Map<number, number[]>();
        nums.sort((a, b) => a - b).forEach((first, i) => {
          if (first === nums[i - 1]) return;
          for (let left = i + 1, right = nums.length - 1; left < right;) {
            const sum = first + nums[left] + nums[right];
            if (sum === 0) found.set(first * 65_536 + nums[left], [first, nums[left], nums[right]]);
            if (sum < 0) left++;
            else right--;
          }
        });
        return [...found.values()];
      },
      witness: () => [[-50_000, 20_000, 30_000, -49_999, -45_536, 95_535]],
    },
  },
  "most-water": {
    "stops at two posts of one height": {
      solution: (height: number[]) => {
        let best = 0;
        for (let left = 0, right = height.length - 1; left < right;) {
          best = Math.max(best, (right - left) * Math.min(height[left], height[right]));
          if (height[left] < height[right]) left++;
          else if (height[left] > height[right]) right--;
          else break;
        }
        return best;
      },
      witness: () => [[1, 9, 9, 1]],
    },
    "tries only the outermost and the tallest posts": {
      solution: (height: number[]) => {
        const all = [...height.keys()], tallest = all.toSorted((a, b) => height[b] - height[a]);
        const tried = new Set([...all.slice(0, 300), ...all.slice(-300), ...tallest.slice(0, 300)]);
        let best = 0;
        for (const a of tried) {
          for (const b of tried) best = Math.max(best, (b - a) * Math.min(height[a], height[b]));
        }
        return best;
      },
      witness: () => [times(2000, (i) => i < 300 || i >= 1700 ? 0 : i >= 850 && i < 1150 ? 10 : 9)],
    },
  },
  "longest-unique": {
    "lets the start move backwards": {
      solution: (s: string) => {
        const last = new Map<string, number>();
        let from = 0, best = 0;
        for (let i = 0; i < s.length; i++) {
          if (last.has(s[i])) from = last.get(s[i])! + 1;
          last.set(s[i], i);
          best = Math.max(best, i - from + 1);
        }
        return best;
      },
      witness: () => ["abba"],
    },
    "stops early at 94 characters": {
      solution: (s: string) => {
        let window = "", best = 0;
        for (const sign of s) {
          window = window.slice(window.indexOf(sign) + 1) + sign;
          best = Math.max(best, window.length);
          if (best === 126 - 32) break;
        }
        return best;
      },
      witness: () => [times(95, (i) => String.fromCharCode(32 + i)).join("")],
    },
  },
  "character-replacement": {
    "paints only in the colour of the first house": {
      solution: (s: string, k: number) => {
        let best = 0;
        for (const colour of new Set(s)) {
          for (let from = 0, to = 0, used = 0; to < s.length; to++) {
            if (s[to] !== colour) used++;
            while (from <= to && (used > k || s[from] !== colour)) if (s[from++] !== colour) used--;
            best = Math.max(best, to - from + 1);
          }
        }
        return best;
      },
      witness: () => ["ABB", 1],
    },
    "tries only the ten commonest colours": {
      solution: (s: string, k: number) => {
        const groups = [...Map.groupBy(s, (c) => c).values()].sort((a, b) => b.length - a.length);
        let best = 0;
        for (const [colour] of groups.slice(0, 10)) {
          for (let from = 0, to = 0, used = 0; to < s.length; to++) {
            if (s[to] !== colour) {
              used++;
            }
            while (used > k) if (s[from++] !== colour) used--;
            best = Math.max(best, to - from + 1);
          }
        }
        return best;
      },
      witness: () => ["ABCDEFGHIJ".repeat(3) + "ZZ", 0],
    },
  },
  "minimum-window": {
    "never takes the whole tape": {
      solution: (s: string, t: string) => {
        const need = new Int32Array(128);
        let best = "", missing = t.length;
        for (const letter of t) need[letter.charCodeAt(0)]++;
        for (let from = 0, to = 0; to < s.length; to++) {
          if (need[s.charCodeAt(to)]-- > 0) missing--;
          while (missing === 0) {
            if (to - from + 1 < (best || s).length) best = s.slice(from, to + 1);
            if (++need[s.charCodeAt(from++)] > 0) missing++;
          }
        }
        return best;
      },
      witness: () => ["ab", "ba"],
    },
    "counts letters in 16 bits": {
      solution: (s: string, t: string) => {
        const need = new Int16Array(128);
        let best = "", missing = t.length;
        for (const letter of t) need[letter.charCodeAt(0)]++;
        for (let from = 0, to = 0; to < s.length; to++) {
          if (need[s.charCodeAt(to)]-- > 0) missing--;
          while (missing === 0 && from <= to) {
            if (!best || to - from + 1 < best.length) best = s.slice(from, to + 1);
            if (++need[s.charCodeAt(from++)] > 0) missing++;
          }
        }
        return best;
      },
      witness: () => ["a".repeat(40_000), "a".repeat(40_000)],
    },
  },
  "rotated-minimum": {
    "goes left when the middle is the first": {
      solution: (nums: number[]) => {
        let low = 0, high = nums.length - 1;
        while (nums[low] > nums[high]) {
          const middle = low + high >> 1;
          if (nums[middle] > nums[low]) low = middle + 1;
          else high = middle;
        }
        return nums[low];
      },
      witness: () => [[2, 1]],
    },
    "halves only twelve times": {
      solution: (nums: number[]) => {
        let low = 0, high = nums.length - 1;
        for (let step = 0; step < 12; step++) {
          const middle = low + high >> 1;
          if (nums[middle] > nums[high]) low = middle + 1;
          else high = middle;
        }
        return nums[low];
      },
      witness: () => [times(5000, (i) => i || 5000)],
    },
  },
  "rotated-search": {
    "takes a half of one number for unsorted": {
      solution: (nums: number[], target: number) => {
        for (let low = 0, high = nums.length - 1; low <= high;) {
          const middle = low + high >> 1;
          if (nums[middle] === target) return middle;
          const isLeft = nums[low] < nums[middle]
            ? nums[low] <= target && target < nums[middle]
            : !(nums[middle] < target && target <= nums[high]);
          if (isLeft) high = middle - 1;
          else low = middle + 1;
        }
        return -1;
      },
      witness: () => [[3, 1], 1],
    },
    "unrolls the values on a circle that is one too short": {
      solution: (nums: number[], target: number) => {
        const key = (num: number) => (num - nums[0] + 20_000) % 20_000;
        for (let low = 0, high = nums.length - 1; low <= high;) {
          const middle = low + high >> 1;
          if (key(nums[middle]) === key(target)) return middle;
          if (key(nums[middle]) > key(target)) high = middle - 1;
          else low = middle + 1;
        }
        return -1;
      },
      witness: () => [[-10_000], 10_000],
    },
  },
};
