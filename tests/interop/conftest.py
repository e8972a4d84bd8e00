import functools
import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parents[1] / "support"))


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """Gives a language's package by its name. Each is installed once, when it is first asked for."""
    from languages import INSTALLERS

    return functools.cache(lambda language: INSTALLERS[language](tmp_path_factory.mktemp(language)))
