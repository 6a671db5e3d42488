import { assertEquals, assertNotEquals } from "@std/assert";
import { UnionFind } from "../../union_find.ts";
import { Random } from "../random.ts";
import { chain, disguised, simpleEdges, treeEdges } from "./random_graphs.ts";

Deno.test("treeEdges makes a tree, which stays one when it is disguised", () => {
  const random = new Random("trees");
  for (let nodes = 1; nodes <= 40; nodes++) {
    const groups = new UnionFind(nodes), edges = disguised(random, nodes, treeEdges(random, nodes));
    for (const [a, b] of edges) groups.union(a, b);
    assertEquals([edges.length, groups.groups], [nodes - 1, 1]);
  }
});

Deno.test("a chain is in order until it is disguised", () => {
  assertEquals(chain(3), [[0, 1], [1, 2]]);
  assertNotEquals(disguised(new Random("chain"), 20, chain(20)), chain(20));
});

Deno.test("simpleEdges drops loops, and repeats in either direction", () => {
  assertEquals(simpleEdges([[1, 112], [3, 3], [11, 12], [112, 1]]), [[112, 1], [11, 12]]);
});
