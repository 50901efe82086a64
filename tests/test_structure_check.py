"""The check of structured C finds each kind of fault."""

import pytest

from tools.check_structure import check

FAULTS = {
    "returns before its end": "void f(int a) {\n g();\n if (a) {\n return;\n }\n g();\n}",
    "uses continue": "void f(int a) { while (a) { continue; } }",
    "uses break": "void f(int a) { while (a) { break; } }",
    "uses goto": "void f(void) { end: goto end; }",
    "uses malloc": "void f(void) { malloc(1); }",
    "longer than 50": "void f(void) {\n" + "g();\n" * 49 + "}",
    "deeper than 4": "void f(int a) {" + "if (a) {" * 5 + "}" * 6,
    "recursion": "void f(void) { g(); }\nvoid g(void) { f(); }",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found(tmp_path, fault):
    (tmp_path / "a.c").write_text(FAULTS[fault])
    [found] = check([tmp_path / "a.c"])
    assert fault in found


def test_argument_checks_and_words_in_text_are_allowed(tmp_path):
    (tmp_path / "a.c").write_text(
        'int f(int a) {\n if (a < 0) return -1;\n g("goto"); // break\n return a;\n}'
    )
    assert list(check([tmp_path / "a.c"])) == []
