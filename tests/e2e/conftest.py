import pytest

pytest.register_assert_rewrite("support")

from support import Project  # noqa: E402 (after its asserts are registered)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
