import pytest
from django.core.cache import cache


@pytest.fixture(autouse=True)
def empty_cache(db):
    """It is no model's table, so Django leaves it as the last test with real transactions did."""
    cache.clear()
