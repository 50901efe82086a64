"""How a command fails."""


class CommandError(Exception):
    """Ends the command with one line on standard error. Status 2 blames the command line."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status
