import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "touching-jobs-overlap": {
    lesson: "A job may start at the very time that another ends",
    edits: [["end <= start", "end < start"]],
  },
  "sorts-by-start": {
    lesson: "The search is on the ends, so the jobs must be sorted by their ends",
    edits: [["a.end - b.end", "a.start - b.start"]],
  },
  "never-skips-a-job": {
    lesson: "The best plan so far may leave the newest job out: keep the better of the two",
    edits: [["Math.max(best[i], best[low] + pay)", "best[low] + pay"]],
  },
  "takes-the-earliest-end": {
    lesson: "Taking the job that ends first gives the most jobs, but not the most profit",
    edits: [[
      /const best = [^]*\n\}/,
      "let total = 0, free = 0; for (const job of jobs) if (job.start >= free) [total, free] = [total + job.pay, job.end]; return total; }",
    ]],
  },
  "scans-for-the-job-before": {
    lesson:
      "A scan for the last job that fits is quadratic: the ends are sorted, so use binary search",
    verdict: "too-slow",
    edits: [[
      /let low = 0[^]*high = middle;\s+\}/,
      "let low = i; while (low > 0 && jobs[low - 1].end > start) low--;",
    ]],
  },
};
