"""Runs the `pypong` command as `python -m pypong`."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 14):  # noqa: UP036 (in a checkout, pip has had no say)
        raise SystemExit("pypong needs Python 3.14 or later")

    from pypong.commands import main

    raise SystemExit(main())
