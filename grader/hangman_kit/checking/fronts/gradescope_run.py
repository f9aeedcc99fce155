"""An import path of the first release."""

from hangman_kit.fronts.gradescope_run import run

__all__ = ["run"]

if __name__ == "__main__":
    import runpy

    runpy.run_module(run.__module__, run_name="__main__")
