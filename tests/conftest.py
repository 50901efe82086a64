import resource
from contextlib import ExitStack

import pytest
from helpers import SHELLS
from hypothesis import settings

from tools.emulator import Emulator
from tools.pty_program import PtyProgram

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # The tests of SIGQUIT leave no core files.


@pytest.fixture(params=SHELLS)
def shell(request):
    """The command that starts the game: each test runs for both shells."""
    return SHELLS[request.param]


@pytest.fixture
def launch():
    """Starts a command in an emulated terminal on a real pty."""
    with ExitStack() as stack:

        def start(*command, size=(80, 25), key_flags=0, **environment):
            program = stack.enter_context(PtyProgram(command, size, **environment))
            return Emulator(program, size, key_flags=key_flags)

        yield start
