"""Room for results that never change.

New arrays for each step would cost more than the step, so small results are slots of a larger sheet. No
slot is used twice, and a sheet is freed with the last of its results.
"""

import math

from pypong.envs.settings import Settings

SHEET_BYTES = 2**20
MAX_SLOTS = 128


def sheet_shape(settings: Settings, shape: tuple[int, ...]) -> tuple[int, ...]:
    """Return the shape of a sheet for one or more steps, each with observations in the given shape."""
    slot = shape + settings.observation_shape
    slots = SHEET_BYTES // (math.prod(slot) * settings.observation_type.itemsize)
    return max(1, min(slots, MAX_SLOTS)), *slot
