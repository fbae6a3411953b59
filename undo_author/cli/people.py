"""`undo-author people`."""

from undo_author.cli.deliver import deliver
from undo_author.cli.opening import opened
from undo_author.cli.options import CaseArgument, FormatOption


def command(case: CaseArgument, format: FormatOption = "text") -> None:
    """Show who appears on which card, and at what age.

    It goes by the names and dates under `people`, and by each story's `when`.

    \b
    Example:
      undo-author people my-case.yaml
    """
    from undo_author.workspace.explaining import people

    deliver(people(opened(case), as_json=format == "json"))
