"""Any text is read into steps, or refused with an `InputError`.

Run it with a folder of notes to start from: `python tests/fuzz/fuzz_notes.py CORPUS -timeout=10`.
"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["holdout_sym.notes", "holdout_sym.english"]):
    from holdout_sym.checking.declaring import Declarations
    from holdout_sym.english.reader import read
    from holdout_sym.errors import InputError
    from holdout_sym.notes.markup.documents import document


def read_as_each_format(data):
    text = data.decode("utf-8", "replace").replace("\r", "\n")
    for name in ("note.md", "note.tex"):
        with suppress(InputError):
            notes = document(name, text)
            for reading in read(notes, Declarations(notes.path, [])).readings:
                assert notes.library.place(reading.offset).line <= text.count("\n") + 1


if __name__ == "__main__":
    atheris.Setup(sys.argv, read_as_each_format)
    atheris.Fuzz()
