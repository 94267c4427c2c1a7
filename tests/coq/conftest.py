"""The proofs are compiled once for a whole run, however many workers it has."""

import shutil
from pathlib import Path

import pytest
from filelock import FileLock

from holdout_sym.coq.compiler import LIBRARY_PROOFS, PROOFS, coqc, sources

MODULES = sorted(path.stem for path in PROOFS.glob("*.v"))
LIBRARY_MODULES = sorted(path.stem for path in LIBRARY_PROOFS.glob("*.v"))


@pytest.fixture(autouse=True)
def own_cache(empty_cache):
    """No test sees the user's cache."""


def built(modules, folder, start):
    """`folder`, as a copy of `start` in which `modules` are compiled too."""
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            shutil.copytree(start, folder)
        for path in sources(modules):
            if not (folder / f"{path.stem}.vo").exists():
                coqc(Path(shutil.copy(path, folder)), folder)
    return folder


@pytest.fixture(scope="session")
def library(shared, checker):
    """A folder with the catalogue's proofs compiled. Do not change it."""
    return built(MODULES, shared / "library", checker)


@pytest.fixture(scope="session")
def fact_proofs(shared, library):
    """A folder with those of proofs/library as well. Do not change it."""
    return built(LIBRARY_MODULES, shared / "facts", library)
