"""Makes `--submission` known to pytest."""

import pytest


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.import_plugin("hangman_kit.fronts.pytest_plugin")
