import { assertEquals, assertThrows } from "@std/assert";
import { assertSpyCalls, spy } from "@std/testing/mock";
import { assertType, type IsExact } from "@std/testing/types";
import * as fc from "fast-check";
import { Grid } from "./grid.ts";

const tables = fc.integer({ min: 1, max: 6 }).chain((cols) =>
  fc.array(fc.array(fc.nat(3), { minLength: cols, maxLength: cols }), {
    minLength: 1,
    maxLength: 6,
  })
);

function forEveryTable(check: (table: number[][], places: number[][]) => void) {
  const property = fc.property(tables, (table) => {
    check(table, table.flatMap((line, row) => line.map((_, col) => [row, col])));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
}

Deno.test("a grid reads and writes like nested arrays, and leaves them alone", () => {
  forEveryTable((table, places) => {
    const grid = Grid.from(table);
    const before = structuredClone(table);
    assertEquals(grid.size, places.length);
    for (const [row, col] of places) {
      const cell = grid.cell(row, col);
      assertEquals([grid.row(cell), grid.col(cell), grid.get(cell)], [row, col, table[row][col]]);
      grid.set(cell, table[row][col] + 1);
    }
    assertEquals(grid.toRows(), table.map((line) => line.map((value) => value + 1)));
    assertEquals(grid.map((value) => value - 1).toRows(), table);
    assertEquals(table, before);
  });
});

Deno.test("neighbours are the cells at distance 1, and the border has fewer than four", () => {
  forEveryTable((table, places) => {
    const grid = Grid.from(table);
    const border = [];
    for (const [row, col] of places) {
      const near = (distance: (a: number, b: number) => number) =>
        places.filter(([r, c]) => distance(Math.abs(r - row), Math.abs(c - col)) === 1)
          .map(([r, c]) => grid.cell(r, c));
      const cell = grid.cell(row, col);
      assertEquals(grid.neighbours4(cell), near((a, b) => a + b));
      assertEquals(grid.neighbours8(cell), near(Math.max));
      if (near((a, b) => a + b).length < 4) border.push(cell);
    }
    assertEquals(grid.border(), border);
  });
});

Deno.test("find and findAll agree with a scan in reading order", () => {
  forEveryTable((table, places) => {
    const grid = Grid.from(table);
    const zeros = places.filter(([r, c]) => table[r][c] === 0).map(([r, c]) => grid.cell(r, c));
    assertEquals(grid.findAll((value) => value === 0), zeros);
    assertEquals(grid.find((value) => value === 0), zeros[0]);
  });
});

Deno.test("find stops at the first match", () => {
  const isHouse = spy((mark: string) => mark === "K");
  assertEquals(Grid.from([".K", "KK"]).find(isHouse), 1);
  assertSpyCalls(isHouse, 2);
});

Deno.test("a place outside the grid is an error, never another cell", () => {
  const grid = Grid.filled(2, 3, 0);
  for (const [row, col] of [[-1, 0], [0, -1], [2, 0], [0, 3], [0.5, 0], [0, NaN]]) {
    assertEquals(grid.contains(row, col), false);
    assertThrows(() => grid.cell(row, col), RangeError, "outside the 2 by 3 grid");
  }
  for (const cell of [-1, 6, 1.5, NaN]) {
    assertThrows(() => grid.get(cell), RangeError, `Cell ${cell}`);
    assertThrows(() => grid.set(cell, 1), RangeError);
    assertThrows(() => grid.neighbours8(cell), RangeError);
  }
});

Deno.test("a ragged or impossible shape is refused, and an empty one is not", () => {
  assertThrows(() => Grid.from(["ab", "a"]), RangeError, "Row 1 has 1 values");
  assertThrows(() => Grid.filled(-1, -1, 0), RangeError, "cannot be -1 by -1");
  assertEquals(Grid.from([]).border(), []);
});

Deno.test("a grid takes its value type from its rows", () => {
  const marks = Grid.from(["ab"]);
  const lengths = marks.map((mark) => mark.length);
  assertType<IsExact<typeof marks, Grid<string>>>(true);
  assertType<IsExact<typeof lengths, Grid<number>>>(true);
  assertEquals(lengths.toRows(), [[1, 1]]);
});
