"""No test goes unrun because of what its file or its folder is called."""

import pytest

from tests.support.collection import COLLECTED, ON_REQUEST, files_with_tests
from tests.support.sites import ROOT

TESTS = ROOT / "tests"


def test_every_test_file_is_collected(pytestconfig):
    asked_for = {
        (pytestconfig.invocation_params.dir / each).resolve() for each in pytestconfig.args
    }
    if not asked_for & {TESTS, ROOT} or pytestconfig.getoption("lf", False):
        pytest.skip("only a part of the suite was asked for")
    on_request = set().union(*(files_with_tests(TESTS / name) for name in ON_REQUEST))
    assert files_with_tests(TESTS) - on_request - pytestconfig.stash[COLLECTED] == set()


@pytest.mark.parametrize("name", ON_REQUEST)
def test_a_folder_that_is_left_out_has_a_command_that_runs_it(name):
    assert files_with_tests(TESTS / name)
    assert f'"tests/{name}"' in (ROOT / ".ci/dev.py").read_text()
