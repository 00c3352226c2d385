"""The Java binding, against the programs."""

import subprocess
from pathlib import Path

from programs import BUILD, SOURCE, ProgramTest, exported_symbols

LIBRARY = BUILD / "lib" / "libntru-jni.so"


class JavaBinding(ProgramTest):
    def run_program(self, program: str, line: str) -> str:
        self.program = program
        return self.output(line)

    def test_the_library_exports_only_native_methods_and_needs_no_ntl(self) -> None:
        self.assertEqual({name[:17] for name in exported_symbols(LIBRARY)}, {"Java_ntru_Native_"})
        self.assertNotRegex(subprocess.check_output(["ldd", LIBRARY], text=True), "libntl|libgmp")

    def test_secrets_and_signatures_pass_both_ways_and_bad_input_throws(self) -> None:
        kem, falcon = "-p sntrup761 --format raw", "-p falcon512 --format raw"
        self.run_program("ntru-kem", f"keygen {kem} --pk pk --sk sk")
        self.run_program("ntru-kem", f"encaps {kem} --pk pk --ct ct --ss ss")
        self.run_program("ntru-sign", f"keygen {falcon} --pk falcon.pk --sk falcon.sk")
        self.run_program("ntru-sign", f"sign {falcon} --sk falcon.sk --sig signature ct")

        java = [
            "java",
            "-Xcheck:jni",
            "-XX:TieredStopAtLevel=1",
            f"-Djava.library.path={BUILD}/lib",
        ]
        java += ["-cp", f"{BUILD}/lib/ntru.jar", f"{SOURCE}/tests/bindings/java/BindingCheck.java"]
        result = subprocess.run(java, capture_output=True, timeout=120, check=False)
        self.assert_says(result, 0, "newhope512cpa is labelled cpa-only")
        self.assertEqual(result.stdout, b"")  # Where -Xcheck:jni warns.

        secret = self.run_program("ntru-kem", "decaps -p sntrup761 --sk java.sk --ct java.ct")
        self.assertEqual(bytes.fromhex(secret), Path("java.ss").read_bytes())
        self.run_program("ntru-sign", "verify -p falcon512 --pk falcon.pk --sig java.signature ct")
