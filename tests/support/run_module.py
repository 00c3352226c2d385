"""Runs one module's unittest cases for CTest, and lets no skip count as a pass.

A skip is a failure unless its reason matches NTRU_EXPECTED_SKIPS. If nothing failed but something
was skipped, the exit status is 77, which CTest shows as a skip.
"""

import os
import re
import sys
import unittest

PASSED, FAILED, SKIPPED = 0, 1, 77


def is_expected(reason: str) -> bool:
    expected = os.environ.get("NTRU_EXPECTED_SKIPS")
    return bool(expected and re.search(expected, reason))


def cases_of(module: str) -> unittest.TestSuite:
    try:
        return unittest.defaultTestLoader.loadTestsFromModule(__import__(module))
    except unittest.SkipTest as skip:
        whole_module = unittest.skip(str(skip))(lambda: None)
        return unittest.TestSuite([unittest.FunctionTestCase(whole_module)])


def main(module: str) -> int:
    sys.path.insert(0, os.getcwd())
    cases = cases_of(module)
    if cases.countTestCases() == 0:
        print(f"{module} has no tests")
        return FAILED
    # unittest's own summary is left out: tests/release has CTest read "OK (skipped=" as a skip.
    result = unittest.TestResult()
    cases.run(result)
    for test, traceback in result.errors + result.failures:
        print(f"FAILED {test}\n{traceback}")
    for test, reason in result.skipped:
        verdict = "skipped" if is_expected(reason) else "FAILED by an unexpected skip"
        print(f"{verdict}: {test}: {reason}")
    print(f"Ran {result.testsRun} tests.")
    if not result.wasSuccessful() or not all(is_expected(reason) for _, reason in result.skipped):
        return FAILED
    return SKIPPED if result.skipped else PASSED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
