"""A copy of a solution that counts how often it enters each block, or times each statement."""

from __future__ import annotations

import ast
import math
from collections.abc import Sequence
from time import perf_counter
from typing import Any

COUNTER = "_kata_count_"


class StepCap(BaseException):
    """Not an `Exception`, which the solution might catch."""


class Instrumenter:
    """Puts a call of the counter, which returns True, before each block and each branch."""

    def __init__(self, every_statement: bool) -> None:
        self.every_statement = every_statement
        self.blocks: list[dict[str, Any]] = []
        self.depth = 0

    def counter(self, node: Any, statements: Sequence[Any] = ()) -> ast.Call:
        if self.every_statement:
            statements = [node]
        # A block that only raises is a guard, which is meant to stay unreached.
        is_worthy = statements and not isinstance(statements[0], ast.Raise)
        self.blocks.append({"lines": [node.lineno, statements[-1].end_lineno]} if is_worthy else {})
        call = ast.Call(ast.Name(COUNTER, ast.Load()), [ast.Constant(len(self.blocks) - 1)], [])
        return ast.copy_location(call, node)

    def counted(self, value: ast.expr) -> ast.expr:
        return ast.BoolOp(ast.And(), [self.counter(value), value])

    def counted_block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block: list[ast.stmt] = []
        for i, statement in enumerate(statements):
            if i == 0 or self.every_statement:
                block.append(ast.Expr(self.counter(statement, statements)))
            block.append(self.visit(statement))
        return block

    def visit(self, node: Any) -> Any:
        is_function = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
        self.depth += is_function
        # In the order of the source, which is the order that the judge wants the blocks in.
        for field, value in ast.iter_fields(node):
            items = value if isinstance(value, list) else [value]
            if self.depth and items and isinstance(items[0], ast.stmt):
                setattr(node, field, self.counted_block(items))
                continue
            for item in items:
                if isinstance(item, ast.AST):
                    self.visit(item)
        self.depth -= is_function

        if isinstance(node, ast.IfExp):
            node.body, node.orelse = self.counted(node.body), self.counted(node.orelse)
        elif isinstance(node, ast.BoolOp):
            node.values[1:] = map(self.counted, node.values[1:])
        elif isinstance(node, ast.Lambda):
            node.body = self.counted(node.body)
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, self.counter(node.target))
        return node


class CountingCopy:
    """With no `step_cap`, the counts are the seconds spent in each statement."""

    def __init__(self, source: str, file: str, step_cap: int | None) -> None:
        instrumenter = Instrumenter(every_statement=step_cap is None)
        self.tree = ast.fix_missing_locations(instrumenter.visit(ast.parse(source, file)))
        self.blocks = instrumenter.blocks
        counts, left = [0.0] * len(self.blocks), math.inf
        running, since = None, 0.0

        def count(block: int) -> bool:
            nonlocal left
            counts[block] += 1
            left -= 1
            if left < 0:
                raise StepCap()
            return True

        def time(block: int | None) -> bool:
            nonlocal running, since
            now = perf_counter()
            if running is not None:
                counts[running] += now - since
            running, since = block, now
            return True

        def take() -> list[float]:
            """The counts since they were last taken."""
            nonlocal counts, left
            time(None)
            taken, counts, left = counts, [0] * len(counts), step_cap or math.inf
            return taken

        self.globals = {COUNTER: time if step_cap is None else count}
        self.take = take

    def finish_loading(self) -> list[dict[str, Any]]:
        """Returns the blocks. One that ran while the file loaded has been reached, whatever the inputs do."""
        for block, count in zip(self.blocks, self.take()):
            if count:
                block.pop("lines", None)
        return self.blocks
