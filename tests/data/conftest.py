import pytest


@pytest.fixture(autouse=True)
def content_is_tested_with_audited_caches(audited_caches):
    """Every cached value is computed again when it is used."""
