"""A Java program that was written for the release compiles and runs."""

import subprocess
import unittest

from release import STORED, built


class Java(unittest.TestCase):
    def test_the_program_passes_its_checks(self) -> None:
        jar = built("lib/ntru.jar", "JAVA")
        java = ["java", "-XX:TieredStopAtLevel=1", f"-Djava.library.path={jar.parent}"]
        java += ["-cp", str(jar), str(STORED.parent / "JavaProgram.java")]
        result = subprocess.run(java, cwd=STORED, capture_output=True, timeout=120, check=False)
        self.assertEqual(result.returncode, 0, result.stderr.decode())
