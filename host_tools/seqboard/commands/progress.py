"""A progress bar on standard error, which shows only on a terminal and then vanishes."""

from rich.console import Console
from rich.progress import BarColumn, Progress, ProgressColumn


def progress_bar(*columns: ProgressColumn) -> Progress:
    console = Console(stderr=True)
    return Progress(
        "{task.description}",
        BarColumn(),
        *columns,
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
