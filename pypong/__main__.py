"""Runs the `pypong` command as `python -m pypong`."""

from pypong.commands import main

if __name__ == "__main__":
    raise SystemExit(main())
