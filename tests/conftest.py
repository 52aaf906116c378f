import os
from functools import cache

import pytest

from tests.harness import board_cases, suite
from tests.harness.boards import LONG_BOARDS
from tests.harness.builds import LONG_BUILDS

pytest.register_assert_rewrite("tests.cli.support")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Each of these would cost CI one more build of the whole library."""
    for item in items:
        values = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if any(value in LONG_BUILDS + LONG_BOARDS for value in values if isinstance(value, str)):
            item.add_marker(pytest.mark.long)


@pytest.fixture(scope="session", autouse=True)
def _share_cases(tmp_path_factory):
    folder = tmp_path_factory.getbasetemp()
    board_cases.share_through(folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder)


@pytest.fixture(scope="session")
def case_stream():
    """Gives a source's encoded cases."""
    return cache(lambda family, source: suite.encode(board_cases.generated(family, source)))
