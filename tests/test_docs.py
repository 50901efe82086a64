"""The examples in the README and in docs/ run, and give what they show."""

import doctest
import os
import re
import sys
from pathlib import Path

import pytest
from helpers import ROOT, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_python_examples(page):
    test = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "python")), {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize(
    "example",
    [
        example
        for page in PAGES
        for block in blocks(page, "console")
        for example in re.split(r"(?m)^\$ ", block)[1:]
    ],
    ids=lambda example: example.partition("\n")[0],
)
def test_shell_examples(example):
    command, _, expected = example.partition("\n")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    output = run(
        ["sh", "-c", f"{{ {command}; }} 2>&1"], cwd=ROOT, env=os.environ | {"PATH": path}
    ).stdout.decode()
    assert doctest.OutputChecker().check_output(expected.strip(), output.strip(), doctest.ELLIPSIS), output


def test_the_readme_shows_a_real_frame():
    [frame] = blocks(PAGES[0], "text")
    assert (
        frame
        in run(
            [ROOT / "pong", "--seed", "4", "--left", "normal", "--right", "normal"], " " * 9000
        ).stdout.decode()
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
        assert (page.parent / link).exists(), link
