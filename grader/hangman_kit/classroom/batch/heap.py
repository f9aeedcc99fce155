"""Keeping a long-lived process small."""

import ctypes
import sys

M_MMAP_THRESHOLD, LARGE_BYTES = -3, 32_768


def give_back_large_blocks() -> None:
    """Have glibc return each large block when it is freed.

    Otherwise the holes that pages and notebooks leave add up to 15 kB for each student.
    """
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(M_MMAP_THRESHOLD, LARGE_BYTES)
