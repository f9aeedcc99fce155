"""Makes `--submission` known to pytest."""

import pytest


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.import_plugin("hangman_kit.checking.fronts.pytest_plugin")
