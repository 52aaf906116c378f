import pytest

pytest.register_assert_rewrite("tests.fuzz.parser", "tests.fuzz.parsers")
