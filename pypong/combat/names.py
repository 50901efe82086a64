"""Names that are safe to print."""

from pypong.checks import printable


def clean_name(label: str, text: str) -> str:
    """Return `text` on one line, with single spaces and no control characters."""
    if not isinstance(text, str):
        raise TypeError(f"{label} must be a string, not {text!r}")
    if not text.strip():
        raise ValueError(f"{label} must not be empty")
    return printable(" ".join(text.split()))
