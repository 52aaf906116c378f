import shutil

import pytest

from tests.compatibility import samples


@pytest.fixture(params=samples.RELEASES)
def release(request, tmp_path, monkeypatch):
    """Runs the test in a copy of each release's samples."""
    monkeypatch.chdir(shutil.copytree(samples.FOLDER / request.param, tmp_path / "samples"))
