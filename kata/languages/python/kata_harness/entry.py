"""Finds what to call in a solution's module, even under another name than the problem's."""

from types import CodeType, FunctionType


class Unloadable(Exception):
    """The file cannot be judged as it is. The message says why, and needs no type before it."""

    def __init__(self, message, line=None):
        super().__init__(message)
        self.line = line


def unwrapped(member):
    """The function within a static method or a decorator such as `cache`, or None."""
    member = getattr(member, "__func__", member)
    while isinstance(getattr(member, "__wrapped__", None), FunctionType):
        member = member.__wrapped__
    return member if isinstance(member, FunctionType) else None


def names_in(code):
    inner = (names_in(const) for const in code.co_consts if isinstance(const, CodeType))
    return set(code.co_names).union(*inner)


def takes(function, count):
    code = function.__code__
    return code.co_argcount - len(function.__defaults__ or ()) <= count <= code.co_argcount


def candidates(members, module, count, in_class):
    """The names of the public functions that take so many arguments, and that no other one uses."""
    functions = {name: unwrapped(member) for name, member in members.items()}
    functions = {name: f for name, f in functions.items() if f and f.__module__ == module.__name__}
    used = set().union(*(names_in(f.__code__) - {name} for name, f in functions.items()))
    return [
        name
        for name, function in functions.items()
        if not name.startswith("_")
        and name not in used
        and takes(function, count + (in_class and not isinstance(members[name], staticmethod)))
    ]


def method_of_new(owner, name):
    """Each call is on a new instance."""
    return lambda *args: getattr(owner(), name)(*args)


def find_class(module, name, methods):
    named = vars(module).get(name)
    if isinstance(named, type):
        return named
    owners = [
        member
        for member in vars(module).values()
        if isinstance(member, type)
        and member.__module__ == module.__name__
        and all(hasattr(member, method) for method in methods)
    ]
    if len(owners) != 1:
        raise Unloadable(f"There is no class {name}, with the methods {', '.join(methods)}")
    return owners[0]


def find_function(module, name, count):
    members = vars(module)
    owner = members.get("Solution")
    if hasattr(owner, name):
        return method_of_new(owner, name)
    bare = unwrapped(members.get(name))
    if bare and bare.__code__.co_varnames[:1] == ("self",):
        raise Unloadable(f'Put {name} inside "class Solution:"', bare.__code__.co_firstlineno)
    if callable(members.get(name)):
        return members[name]
    found = candidates(vars(owner) if owner else members, module, count, bool(owner))
    if len(found) == 1:
        return method_of_new(owner, found[0]) if owner else members[found[0]]
    if found:
        raise Unloadable(f"Any of {', '.join(found)} could be the solution. Name it {name}")
    arguments = "1 argument" if count == 1 else f"{count} arguments"
    raise Unloadable(f"There is no class Solution with a method {name}, which takes {arguments}")


def find_entry(module, signature):
    """A function or a class. A pair comes as a function for each step."""
    name = signature["entry"]
    if signature.get("methods"):
        return find_class(module, name, list(signature["methods"]))
    if signature.get("decoder"):
        halves = {"encode": name, "decode": signature["decoder"]}
        owner = find_class(module, "Codec", list(halves.values()))
        return {step: method_of_new(owner, half) for step, half in halves.items()}
    return find_function(module, name, sum(shape != "cycle-at" for shape in signature["params"]))
