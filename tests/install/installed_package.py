"""The installed package works by itself, wherever it is moved."""

import ctypes
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import BUILD, SOURCE

EXAMPLE = SOURCE / "examples" / "exchange"


def run(*command: str | Path, status: int = 0) -> str:
    result = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )
    if result.returncode != status:
        raise AssertionError(f"{command} exited with {result.returncode}:\n{result.stdout}")
    return result.stdout


class InstalledPackage(unittest.TestCase):
    folder: Path
    prefix: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        run("cmake", "--install", BUILD, "--prefix", cls.folder / "first")
        cls.prefix = (cls.folder / "first").rename(cls.folder / "moved")
        source = shutil.copytree(EXAMPLE, cls.folder / "source")
        run("cmake", "-GNinja", "-S", source, "-B", cls.folder, f"-DCMAKE_PREFIX_PATH={cls.prefix}")
        run("cmake", "--build", cls.folder)

    def test_no_package_file_points_back_at_the_checkout(self) -> None:
        files = [*self.prefix.rglob("*.cmake"), *self.prefix.rglob("*.pc")]
        self.assertGreaterEqual(len(files), 5)
        for file in files:
            self.assertNotIn(f"{SOURCE}/", file.read_text(), file)

    def test_the_program_runs_a_name_and_an_installed_file(self) -> None:
        for choice in ("sntrup761", self.prefix / "share/ntru/params/examples/ntru-hps.toml"):
            self.assertIn("agree", run(self.prefix / "bin/ntru-kem", "demo", "-p", choice))

    def test_the_readme_shows_the_example_that_is_built(self) -> None:
        self.assertIn((EXAMPLE / "exchange.cpp").read_text(), (SOURCE / "README.md").read_text())
        self.assertIn("agree", run(self.folder / "exchange", "sntrup p=739 q=9829 w=246"))

    def test_the_small_library_runs_all_but_rings_that_need_a_proof(self) -> None:
        small = self.folder / "exchange-small"
        for choice in ("sntrup761", "ntru-hps n=557 q=2048", "sntrup p=761 q=4591 w=250"):
            self.assertIn("agree", run(small, choice))
        self.assertIn("takes NTL", run(small, "sntrup p=739 q=9829 w=246", status=2))
        self.assertNotRegex(run("ldd", small), "libntl|libgmp")

    def test_pkg_config_links_both_libraries_and_only_one_with_ntl(self) -> None:
        os.environ["PKG_CONFIG_PATH"] = str(next(self.prefix.rglob("pkgconfig")))
        compiler = os.environ.get("CXX", "c++")
        object_file, program = self.folder / "exchange.o", self.folder / "by-pkg-config"
        flags = run("pkg-config", "--cflags", "ntru").split()
        run(compiler, "-std=c++20", "-c", EXAMPLE / "exchange.cpp", "-o", object_file, *flags)
        for package in ("ntru", "ntru-kem"):
            libraries = run("pkg-config", "--libs", package).split()
            self.assertEqual("-lntl" in libraries, package == "ntru")
            run(compiler, object_file, "-o", program, *libraries)
            self.assertIn("agree", run(program))

    @unittest.skipUnless((BUILD / "lib/libntru-c.so").exists(), "lib/libntru-c.so was not built")
    def test_the_c_example_builds_as_strict_c99_with_cmake_and_with_pkg_config(self) -> None:
        source, build = SOURCE / "examples" / "c-exchange", self.folder / "c"
        self.assertIn(
            (source / "exchange.c").read_text(), (SOURCE / "docs/c-and-java.md").read_text()
        )
        run("cmake", "-GNinja", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        run("cmake", "--build", build)
        self.assertIn("agree", run(build / "c-exchange"))
        flags = run(
            "pkg-config", "--cflags", "--libs", next(self.prefix.rglob("ntru-c.pc"))
        ).split()
        strict = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
        run("cc", *strict, source / "exchange.c", "-o", build / "by-pkg-config", *flags)

    def test_a_scheme_of_your_own_gets_known_answers_benchmarks_and_the_nist_api(self) -> None:
        source, build = SOURCE / "examples" / "my-variant", self.folder / "variant"
        run("cmake", "-GNinja", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        run("cmake", "--build", build)
        program = build / "my-variant"
        self.assertRegex(run(program, "demo"), "custom my-variant n=512 q=3329.*agree")
        self.assertIn("my-variant/exchange", run(program, "bench", "--benchmark_min_time=0.001"))
        answers = run(program, "kat")
        self.assertEqual(answers.count("count = "), 100)
        self.assertIn("#define CRYPTO_PUBLICKEYBYTES 1024\n", (build / "api.h").read_text())

        library = ctypes.CDLL(str(build / "libmy_variant.so"))
        pk, sk, ct, sent, received = (ctypes.create_string_buffer(1024) for _ in range(5))
        self.assertEqual(library.crypto_kem_keypair(pk, sk), 0)
        self.assertEqual(library.crypto_kem_enc(ct, sent, pk), 0)
        self.assertEqual(library.crypto_kem_dec(received, ct, sk), 0)
        self.assertEqual(received.raw, sent.raw)
        record = dict(line.split(" = ") for line in answers.split("\n\n")[1].splitlines())
        library.crypto_kem_dec(received, bytes.fromhex(record["ct"]), bytes.fromhex(record["sk"]))
        self.assertEqual(received.raw[:32].hex().upper(), record["ss"])

    def test_your_own_multiplication_is_checked_and_a_fault_fails_as_the_page_shows(self) -> None:
        source = shutil.copytree(SOURCE / "examples/my-multiplication", self.folder / "multiply")
        build = source / "build"
        run("cmake", "-GNinja", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        run("cmake", "--build", build)
        self.assertIn("0 tests failed out of 10", run("ctest", "--test-dir", build))

        code = source / "my_multiply.cpp"
        code.write_text(code.read_text().replace("i = n; i < 2 * n;", "i = n + 1; i < 2 * n;"))
        run("cmake", "--build", build)
        page = (SOURCE / "docs/testing.md").read_text()
        shown = page.split("```text\n")[1].split("```")[0]
        self.assertIn(shown, run(build / "my_multiply_test", status=1))
