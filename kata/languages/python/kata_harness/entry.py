"""Finds what to call in a solution's module, even under another name than the problem's."""

from operator import attrgetter
from types import CodeType, ModuleType
from typing import Any, Callable

# By index in the plan: what makes an instance, and then what gets each method from one.
Entry = list[Callable[..., Any]]


class Unloadable(SyntaxError):
    """The file cannot be judged as it is. The message says why, and needs no type before it."""


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(const) for const in code.co_consts if isinstance(const, CodeType))
    return set(code.co_names).union(*inner)


def candidates(holder: Any, module: ModuleType, count: int) -> list[str]:
    """The names of the public functions that take so many arguments, and that no other one uses."""
    from inspect import isfunction, unwrap

    used, fitting = set(), []
    for name, member in vars(holder).items():
        function = unwrap(getattr(member, "__func__", member))
        if isfunction(function) and function.__module__ == module.__name__:
            used |= names_in(function.__code__) - {name}
            has_self = holder is not module and not isinstance(member, staticmethod)
            spare = function.__code__.co_argcount - has_self - count
            if 0 <= spare <= len(function.__defaults__ or ()) and not name.startswith("_"):
                fitting.append(name)
    return [name for name in fitting if name not in used]


def find_class(module: ModuleType, name: str, methods: list[str]) -> type:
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


def find_function(module: ModuleType, name: str, count: int) -> tuple[Any, str]:
    """What makes the object that has it, and its name there."""
    members = vars(module)
    owner = members.get("Solution")
    if hasattr(owner, name):
        return owner, name
    code = getattr(members.get(name), "__code__", None)
    if code and code.co_varnames[:1] == ("self",):
        place = code.co_filename, code.co_firstlineno, 1, ""
        raise Unloadable(f'Put {name} inside "class Solution:"', place)
    if callable(members.get(name)):
        return lambda: module, name
    found = candidates(owner or module, module, count)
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
