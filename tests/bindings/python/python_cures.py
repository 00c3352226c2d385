"""The package words each cure as Python, never as C++ or as a program's option."""

import sys
import unittest
from collections.abc import Callable

from programs import BUILD

sys.path.insert(0, str(BUILD / "python"))
import ntru  # noqa: E402


class Cures(unittest.TestCase):
    def assert_cure(self, call: Callable[[], object], cure: str) -> None:
        with self.assertRaises(ntru.Error) as raised:
            call()
        self.assertIn(cure, str(raised.exception).splitlines()[-1])
        self.assertNotRegex(str(raised.exception), r"::|--\w")

    def test_a_wrong_set_points_to_the_packages_own_names(self) -> None:
        self.assert_cure(lambda: ntru.Kem("nothing"), "ntru.ParameterSet.catalogue()")
        self.assert_cure(lambda: ntru.Kem("falcon512"), "ntru.Signer")
        self.assert_cure(lambda: ntru.Signer("sntrup761"), "ntru.Kem")

    def test_a_wrong_engine_points_to_an_argument_that_works(self) -> None:
        uncovered = "newhope n=4096 q=40961"
        self.assert_cure(lambda: ntru.Kem(uncovered), 'engine="ntl"')
        self.assertEqual(ntru.Kem(uncovered, engine="ntl").engine, "ntl")
        self.assert_cure(lambda: ntru.Signer("falcon512", engine="ntl"), 'engine="auto"')
        self.assertEqual(ntru.Signer("falcon512", engine="auto").engine, "fast")

    def test_operands_of_two_rings_point_to_lift(self) -> None:
        one, other = (ntru.Ring.cyclic(7, q).poly([1]) for q in (3, 41))
        self.assert_cure(lambda: one + other, "Ring.lift")
