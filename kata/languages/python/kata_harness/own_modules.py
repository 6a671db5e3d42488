"""Imports the learner's modules by their paths, since a confined solution may not list folders."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec


class OwnModules:
    def __init__(self, folders: list[str]) -> None:
        self.folders = folders

    def find_spec(
        self, name: str, package: Sequence[str] | None, _: object = None
    ) -> ModuleSpec | None:
        from importlib.util import spec_from_file_location

        for folder in package or self.folders:
            stem = os.path.join(folder, name.rpartition(".")[2])
            for file in os.path.join(stem, "__init__.py"), f"{stem}.py":
                if os.path.isfile(file):
                    return spec_from_file_location(name, file)
            if os.path.isdir(stem):
                spec = ModuleSpec(name, None)
                spec.submodule_search_locations = [stem]
                return spec
        return None


def import_from(folders: list[str]) -> None:
    """They come last, so that a file beside the solution hides no standard module."""
    sys.meta_path.append(OwnModules(folders))
