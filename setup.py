"""Builds the engine as the extension module `_pypong`. The rest of the packaging is in pyproject.toml."""

import re
from pathlib import Path

from cffi import FFI
from setuptools import Extension, setup

ENGINE = Path("csrc")
PUBLIC_HEADERS = ["pong.h", "batch.h", "console.h"]

# The module stands outside the package, so a checkout finds an installed copy of it.
MODULE = "_pypong"


def declarations(header: str) -> str:
    """Return a header without its guard and includes, which cffi cannot read."""
    text = (ENGINE / header).read_text()
    return re.sub(r"^#(?!define PONG_).*", "", text, flags=re.MULTILINE)


def write_binding() -> Path:
    """Write the C code that joins the engine to Python, and return its path."""
    ffi = FFI()
    ffi.cdef("".join(map(declarations, PUBLIC_HEADERS)))
    ffi.set_source(MODULE, "".join(f'#include "{header}"\n' for header in PUBLIC_HEADERS))
    path = Path("build", f"{MODULE}.c")
    path.parent.mkdir(exist_ok=True)
    ffi.emit_c_code(str(path))
    return path


setup(
    version=re.findall(r'#define PONG_VERSION "(.+)"', (ENGINE / "options.c").read_text())[0],
    ext_modules=[
        Extension(
            MODULE,
            sources=[str(path) for path in (write_binding(), *sorted(ENGINE.glob("*.c")))],
            depends=[str(path) for path in sorted(ENGINE.glob("*.h"))],
            include_dirs=[str(ENGINE)],
            # The level is given here because CFLAGS in the environment replaces Python's own.
            extra_compile_args=["-std=c11", "-O3", "-fvisibility=hidden"],
            py_limited_api=True,
        )
    ],
    options={"bdist_wheel": {"py_limited_api": "cp314"}},
)
