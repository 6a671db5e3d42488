"""A copy of a solution that counts how often it enters each block of its functions."""

import ast
import math

COUNTER = "_kata_count_"


class StepCap(BaseException):
    """Not an `Exception`, which the solution might catch."""


class Instrumenter:
    """Puts a call of the counter, which returns True, before each block and each branch."""

    def __init__(self):
        self.blocks = []
        self.depth = 0

    def counter(self, node, statements=()):
        # A block that only raises is a guard, which is meant to stay unreached.
        is_worthy = statements and not isinstance(statements[0], ast.Raise)
        self.blocks.append({"lines": [node.lineno, statements[-1].end_lineno]} if is_worthy else {})
        call = ast.Call(ast.Name(COUNTER, ast.Load()), [ast.Constant(len(self.blocks) - 1)], [])
        return ast.copy_location(call, node)

    def counted(self, value):
        return ast.BoolOp(ast.And(), [self.counter(value), value])

    def visit(self, node):
        is_function = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
        self.depth += is_function
        # In the order of the source, which is the order that the judge wants the blocks in.
        for field, value in ast.iter_fields(node):
            items = value if isinstance(value, list) else [value]
            is_block = self.depth and items and isinstance(items[0], ast.stmt)
            counter = is_block and ast.Expr(self.counter(items[0], items))
            for item in items:
                if isinstance(item, ast.AST):
                    self.visit(item)
            if counter:
                setattr(node, field, [counter, *items])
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
    def __init__(self, source, file):
        instrumenter = Instrumenter()
        self.tree = ast.fix_missing_locations(instrumenter.visit(ast.parse(source, file)))
        self.blocks = instrumenter.blocks
        counts, left = [0] * len(self.blocks), math.inf

        def count(block):
            nonlocal left
            counts[block] += 1
            left -= 1
            if left < 0:
                raise StepCap()
            return True

        def take(cap):
            """The counts since they were last taken. The next run may take `cap` steps."""
            nonlocal counts, left
            taken, counts, left = counts, [0] * len(counts), cap
            return taken

        self.globals, self.take = {COUNTER: count}, take

    def finish_loading(self, cap):
        """A block that ran while the file loaded has been reached, whatever the inputs do."""
        for block, count in zip(self.blocks, self.take(cap)):
            if count:
                block.pop("lines", None)
