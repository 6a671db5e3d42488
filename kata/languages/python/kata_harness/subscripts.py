"""Where a solution indexes its variables, as `Subscript` in kata/languages/trace.ts."""

import ast


def indexing(node):
    """What a node indexes, and with what. A loop over `enumerate` counts too."""
    if isinstance(node, ast.Subscript):
        base, outer = indexing(node.value)
        return base, outer + [node.slice]
    if isinstance(node, ast.For) and isinstance(node.target, ast.Tuple):
        call = node.iter
        is_enumerate = isinstance(call, ast.Call) and ast.unparse(call.func) == "enumerate"
        if is_enumerate and len(call.args) == 1 and not call.keywords:
            base, outer = indexing(call.args[0])
            return base, outer + node.target.elts[:1]
    return node, []


def subscripts_in(source):
    nodes, found = list(ast.walk(ast.parse(source))), []
    # In `best[i][j]`, the part `best[i]` is no subscript of its own.
    inner = {node.value for node in nodes if isinstance(node, ast.Subscript)}
    for node in nodes:
        base, indices = indexing(node)
        if indices and node not in inner:
            texts = [ast.unparse(index) for index in indices]
            found.append({"line": node.lineno, "name": ast.unparse(base), "indices": texts})
    return found
