"""An import path of the first release."""

from hangman_kit.base.files import MEGABYTE, decode, read_bytes, read_text, write_atomic

__all__ = ["MEGABYTE", "decode", "read_bytes", "read_text", "write_atomic"]
