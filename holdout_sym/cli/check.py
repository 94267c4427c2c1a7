"""`holdout-sym check`."""

import os
from dataclasses import replace

import click

from holdout_sym.cli import options
from holdout_sym.cli.output import is_terminal, spare, write


@click.command("check", short_help="Prove or refute each step in your notes.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@options.assume
@options.assume_from
@click.option("--lines", metavar="FIRST-LAST", help="Check only the steps on these lines.")
@click.option(
    "--strict", is_flag=True, help="Also exit 1 on an undecided or unread step, or a warning."
)
@click.option("--all", "everything", is_flag=True, help="Also list proved and given steps.")
@click.option("--explain", is_flag=True, help="Also show what was read from each sentence.")
@options.formats("html", "github")
@options.output
def command(
    files: tuple[str, ...],
    assume: tuple[str, ...],
    assume_from: tuple[str, ...],
    lines: str | None,
    strict: bool,
    everything: bool,
    explain: bool,
    style: str,
    output: str,
) -> None:
    """Give every relation in the notes a verdict: proved, refuted (with a counterexample),
    undecided, unread, or given (a definition, an assumption or a quoted mistake).

    Each FILE is Markdown or plain text with TeX math, LaTeX (.tex), a notebook (.ipynb), a folder
    of these, or - for standard input. Exits 1 if a step is refuted, and 2 on bad input.

    \b
    Examples:
      holdout-sym check notes.md
      holdout-sym check lecture.tex --assume 'm \\ge 1' --strict
      holdout-sym check book.tex --assume-from setting.txt --lines 40-120
      holdout-sym check notes/ --format html -o checked.html
    """
    from tqdm import tqdm

    from holdout_sym.checking.files import check_files, request
    from holdout_sym.checking.sharing import cores
    from holdout_sym.render.steps import steps_github, steps_json, steps_text

    if explain and style not in ("text", "json"):
        raise click.UsageError("--explain goes with --format text or json")
    asked = request(assume, assume_from, lines, explain)
    tqdm.monitor_interval = 0  # It would start a thread, and workers are forked.
    with tqdm(unit="step", delay=1, leave=False, disable=None) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        result = check_files(files, replace(asked, workers=cores(), progress=progress))
    read = [file.path for file in result.files]
    included = [path for file in result.files if file._document for path in file._document.included]
    spare([*read, *included, *assume_from], output, "one of the notes being checked")
    if style == "json":
        chunks = steps_json(result, explain=explain)
    elif style == "html":
        from holdout_sym.render.page import page

        chunks = page(result)
    elif style == "github":
        chunks = steps_github(result, everything=everything, strict=strict)
    else:
        colour = is_terminal(output) and not os.environ.get("NO_COLOR")
        chunks = steps_text(result, everything=everything, colour=colour)
    write(chunks, output, style)
    failing = ("refuted", "undecided", "unread") if strict else ("refuted",)
    if any(map(result.count, failing)) or (strict and any(file.warnings for file in result.files)):
        raise SystemExit(1)
