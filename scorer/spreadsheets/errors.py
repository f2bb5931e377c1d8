"""Why a spreadsheet can't be imported as it stands."""

from collections.abc import Sequence


class BadSpreadsheet(ValueError):
    """`field` is the input to change, and `row` the number of the row at fault."""

    choices: Sequence[str] = ()  # for a question: the tabs, or the columns that are surely players

    def __init__(self, code: str, sentence: str, field: str = "file", row: int = 0) -> None:
        super().__init__(sentence)
        self.code, self.sentence, self.field, self.row = code, sentence, field, row


class Question(BadSpreadsheet):
    """The file can be read more than one way, and `field` takes the answer."""

    def __init__(self, field: str, sentence: str, choices: Sequence[str] = ()) -> None:
        super().__init__("needs_answer", sentence, field)
        self.choices = choices
