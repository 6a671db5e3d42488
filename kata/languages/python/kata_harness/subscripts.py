"""A copy of a solution that records what it indexes, as `Subscript` in kata/languages/trace.ts."""

import ast
from typing import Any

BASE, INDEX = "__trace_base__", "__trace_index__"


class Instrumenter(ast.NodeTransformer):
    """Wraps the base and the indices of each subscript in calls that return them."""

    def __init__(self) -> None:
        self.subscripts: list[dict[str, Any]] = []
        self.loops: dict[str, list[int]] = {}

    def add(self, base: ast.expr, indices: list[ast.expr], use: str) -> int:
        texts = [ast.unparse(index) for index in indices]
        name, loops = ast.unparse(base), self.loops
        self.subscripts.append(dict(name=name, indices=texts, use=use, wraps=True, loops=loops))
        return len(self.subscripts) - 1

    def wrapped(self, function: str, number: int, node: ast.expr) -> ast.expr:
        arguments: list[ast.expr] = [ast.Constant(number), node]
        return ast.copy_location(ast.Call(ast.Name(function, ast.Load()), arguments, []), node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        chain = [node]
        while isinstance(chain[0].value, ast.Subscript):
            chain.insert(0, chain[0].value)
        use = "read" if isinstance(node.ctx, ast.Load) else "written"
        number = self.add(chain[0].value, [part.slice for part in chain], use)
        chain[0].value = self.wrapped(BASE, number, self.visit(chain[0].value))
        for part in chain:
            part.slice = self.wrapped(INDEX, number, self.visit(part.slice))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        method, first = node.func, node.args[0] if node.args else None
        if not isinstance(method, ast.Attribute) or method.attr != "get":
            return self.generic_visit(node)
        if first is None or isinstance(first, ast.Starred):
            return self.generic_visit(node)
        number = self.add(method.value, [first], "read")
        self.generic_visit(node)
        method.value = self.wrapped(BASE, number, method.value)
        node.args[0] = self.wrapped(INDEX, number, node.args[0])
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        outer, call = self.loops, node.iter
        names = [part.id for part in ast.walk(node.target) if isinstance(part, ast.Name)]
        self.loops = {**outer, **dict.fromkeys(names, [node.lineno, node.end_lineno or 0])}
        self.generic_visit(node)
        if isinstance(call, ast.Call) and isinstance(node.target, ast.Tuple):
            if ast.unparse(call.func) == "enumerate" and len(call.args) == 1 and not call.keywords:
                number = self.add(call.args[0], node.target.elts[:1], "pointed")
                call.args[0] = self.wrapped(BASE, number, call.args[0])
        self.loops = outer
        return node
