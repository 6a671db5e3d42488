import { assertEquals } from "@std/assert";
import { needsPackages, packagesFor } from "./preloads.ts";

Deno.test("a free name or an import needs the packages", () => {
  for (
    const text of [
      "const q = new Queue();",
      "const r = /'/; const q = new Queue(); const c = 'a';",
      "function a() { class Queue {} } function b() { return new Queue(); }",
      "const sum = (a: number[]) => _.sum(a.map((_, i) => i));",
      "class Mine extends MinHeap {}",
      "const heap = MaxPriorityQueue.fromArray([]); // class MaxPriorityQueue",
      "const url = 'http://x', size = `${new Deque().size()}`;",
      'import { Heap as H } from "@datastructures-js/heap";',
      "const { Queue } = require('@datastructures-js/queue');",
    ]
  ) assertEquals(needsPackages(text), true, text);
});

Deno.test("a name that is defined, or only spoken of, downloads nothing", () => {
  for (
    const text of [
      'import { Grid, Queue } from "@shared/queue.ts"; new Queue();',
      'import Heap from "./heap.ts"; new Heap();',
      "for (_ of [1]); [1].map((_, i) => ({ Queue: i })); let q: Deque<number>;",
      "new MinHeap(); class MinHeap {}",
      "var Deque = function () {}; new Deque();",
      "/** @param {Queue} q */ // A Heap isn't needed.\nthrow new Error('Queue \\' Heap');",
      '// import { Heap } from "@datastructures-js/heap";',
      "new MyQueue(); library.Queue; new Queues();",
      `const table = "${"Heap ".repeat(2e5)}";`,
    ]
  ) assertEquals(needsPackages(text), false, text.slice(0, 80));
});

Deno.test("lodash and the containers are loaded apart", () => {
  const loaded = (text: string) => packagesFor([text]).map((url) => url.includes("lodash"));
  assertEquals(loaded("_.sum([])"), [true]);
  assertEquals(loaded('const lo = require("lodash")'), [true]);
  assertEquals(loaded("new Heap()"), [false]);
});
