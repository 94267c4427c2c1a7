import pytest

from holdout_sym.checking import passes


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    """The mathematics in these notes is easy, and a search that must fail need not be long."""
    monkeypatch.setattr(passes, "TOTAL_WORK", 50_000)
