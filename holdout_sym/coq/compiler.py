"""Finding the proof sources, and running Coq on them."""

import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from holdout_sym.errors import HoldoutError

NAMESPACE = "HoldoutSym"
VERSIONS = "Coq 8.16 to 8.20 or Rocq 9"
INSTALL = (
    f"install {VERSIONS}, with the Interval library; on Debian or Ubuntu, run "
    "`sudo apt-get install --no-install-recommends coq libcoq-interval`"
)

# A wheel carries the sources inside this package; a checkout has them at its top.
_PACKAGED = Path(__file__).with_name("proofs")
PROOFS = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2] / "proofs"
LIBRARY_PROOFS = PROOFS / "library"

_IMPORT = re.compile(rf"^From {NAMESPACE} Require (?:Import|Export) ([\w\s]+)\.", re.MULTILINE)

# Rocq warns of each `From Coq`, which 8.16 needs, and that would bury an error.
_OPTIONS = ("-q", "-noglob", "-color", "no", "-w", "-deprecated")


class CoqError(HoldoutError):
    """Coq stopped on a file. `output` is what it said."""

    def __init__(self, name: str, output: str) -> None:
        super().__init__(f"Coq could not compile {name}; if need be, {INSTALL}. It said:\n{output}")
        self.output = output


def find_compiler() -> list[str]:
    """The command that compiles a file. Rocq may be installed without its alias `coqc`."""
    for program, *arguments in (["coqc"], ["rocq", "compile"]):
        if path := shutil.which(program):
            return [path, *arguments]
    raise HoldoutError(f"verify needs Coq, and neither coqc nor rocq is on the PATH; {INSTALL}")


def sources(modules: Iterable[str]) -> list[Path]:
    """The files of `modules` and of all that they import, each after its imports."""
    ordered: list[Path] = []

    def visit(module: str) -> None:
        path = PROOFS / f"{module}.v"
        if not path.exists():
            path = LIBRARY_PROOFS / path.name
        if path not in ordered:
            for imported in " ".join(_IMPORT.findall(path.read_text("utf-8"))).split():
                visit(imported)
            ordered.append(path)

    for module in modules:
        visit(module)
    return ordered


def build(modules: Iterable[str], folder: Path) -> None:
    """Compile `modules` and all that they import in `folder`."""
    for path in sources(modules):
        coqc(Path(shutil.copyfile(path, folder / path.name)), folder)


def coqc(path: Path, library: Path) -> str:
    """Compile the file `path` against the proofs compiled in `library`, and return its output."""
    run = subprocess.run(
        [*find_compiler(), *_OPTIONS, "-Q", library, NAMESPACE, path.name],
        cwd=path.parent,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if run.returncode:
        raise CoqError(path.name, run.stderr.strip() or f"(exit status {run.returncode})")
    return run.stdout


def run_text(name: str, text: str, library: Path) -> str:
    """`coqc` on a scratch file called `name` that holds `text`."""
    with TemporaryDirectory(prefix="holdout-sym-") as folder:
        path = Path(folder, name)
        path.write_text(text, "utf-8")
        return coqc(path, library)
