"""Prints the report: `python -m benchmarks [TOPIC ...]`. The status is 1 if a target was missed."""

import argparse
import importlib
import platform

TOPICS = "engine", "terminal", "environments", "combat", "commands"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topics", nargs="*", choices=TOPICS)
    topics = parser.parse_args().topics or TOPICS
    print(f"{platform.system()} on {platform.machine()}, Python {platform.python_version()}")
    missed = 0
    for topic in topics:
        print(f"\n{topic}")
        for row in importlib.import_module(f"benchmarks.{topic}").rows():
            print(row, flush=True)
            missed += not row.met
    print(f"\ntargets missed: {missed}")
    return int(missed > 0)


if __name__ == "__main__":
    raise SystemExit(main())
