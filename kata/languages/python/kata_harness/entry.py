"""Finds what to call in a solution's module, even under another name than the problem's."""

from operator import attrgetter
from types import CodeType, FunctionType, ModuleType
from typing import Any, Callable

# By index in the plan: what makes an instance, and then what gets each method from one.
Entry = list[Callable[..., Any]]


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
    """What makes the object that has it, and its name there."""
    members = vars(module)
    owner = members.get("Solution")
    if hasattr(owner, name):
        return owner, name
    bare = unwrapped(members.get(name))
    if bare and bare.__code__.co_varnames[:1] == ("self",):
        raise Unloadable(f'Put {name} inside "class Solution:"', bare.__code__.co_firstlineno)
    if callable(members.get(name)):
        return lambda: module, name
    found = candidates(vars(owner) if owner else members, module, count, bool(owner))
    if len(found) == 1:
        return owner or (lambda: module), found[0]
    if found:
        raise Unloadable(f"Any of {', '.join(found)} could be the solution. Name it {name}")
    arguments = "1 argument" if count == 1 else f"{count} arguments"
    raise Unloadable(f"There is no class Solution with a method {name}, which takes {arguments}")


def find_entry(module: ModuleType, plan: Any) -> Entry:
    names = [method["name"] for method in plan["methods"][1:]]
    if plan["kind"] == "function":
        owner, name = find_function(module, names[0], len(plan["methods"][1]["params"]))
        return [owner, attrgetter(name)]
    if plan["kind"] == "class":
        return [find_class(module, plan["owner"], names), *map(attrgetter, names)]
    codec = find_class(module, plan["owner"], names[:2])
    encode, decode = map(attrgetter, names[:2])
    return [codec, encode, decode, lambda one: lambda value: decode(codec())(encode(one)(value))]
