"""What several files of tests share."""

import pytest

from bodies import ordinary_requests
from harness import Json, serving


@pytest.fixture(scope="session")
def routes() -> dict[str, list[Json]]:
    """The ordinary requests of each route. It takes thousands of calls to make them, so that is done once."""
    with serving() as server:
        return ordinary_requests(server)
