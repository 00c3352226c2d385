"""No fault may cost a file, or leave part of one."""

import base64
import fcntl
import os
import pty
import resource
import select
import signal
import subprocess
import time
from functools import partial
from pathlib import Path
from unittest import mock

from programs import BUILD, SANITIZED, ProgramTest

KEYGEN = "keygen -p sntrup653 --pk pk --sk sk"
LARGE_SET = "ntru-hps n=16363 q=65536"


class Faults(ProgramTest):
    program = "ntru-kem"

    def test_nothing_is_overwritten_without_force(self) -> None:
        Path("pk").write_text("precious")
        self.assert_refused(KEYGEN, "pk: it exists already", "--force")
        self.output(KEYGEN + " --force")
        self.assertEqual(set(self.files()), {"pk", "sk"})

    def test_one_file_cannot_have_two_uses(self) -> None:
        self.assert_refused("keygen -p sntrup653 --pk key --sk ./key --force", "another output")
        self.assert_refused("keygen -p sntrup653 --pk - --sk -", "another output")
        self.output(KEYGEN)
        os.symlink("sk", "symbolic")
        os.link("sk", "hard")
        for alias in ("sk", "symbolic", "hard"):
            self.assert_refused(f"pubkey --sk sk --pk {alias} --force", "also the input sk")
        Path("set.toml").write_text('family = "ntru-hrss"\nn = 701\n')
        self.assert_refused("keygen -p set.toml --pk set.toml --sk new --force", "also the input")
        self.assert_refused("encaps --pk pk --ct -", "--ss")
        self.assert_refused("decaps --sk - --ct -", "only one")

    def test_a_failed_second_file_takes_the_first_back(self) -> None:
        self.assert_refused("keygen -p sntrup653 --sk sk --pk absent/pk", "absent/pk: cannot write")
        self.assert_refused("keygen -p sntrup653 --sk sk --pk /dev/full", "No space left")
        self.output(KEYGEN)
        self.assert_refused("keygen -p sntrup653 --sk sk --pk /dev/full --force", "No space left")

    def test_running_out_of_room_in_mid_write_keeps_the_old_pair(self) -> None:
        self.output(KEYGEN)
        before = self.files()
        result = self.attempt(
            KEYGEN + " --force",
            prepare=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500)),
        )
        self.assert_says(result, 2, "make room")
        self.assertEqual(self.files(), before)

    def test_a_closed_pipe_leaves_no_ciphertext_without_its_secret(self) -> None:
        self.output(KEYGEN)
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.assert_says(self.attempt("encaps --pk pk --ct ct", stdout=writer), 2, "Broken pipe")
        self.assert_says(self.attempt("encaps --pk pk --ct ct", prepare=lambda: os.close(1)), 2)
        self.assertEqual(set(self.files()), {"pk", "sk"})
        self.assert_says(self.attempt("kat -p sntrup653", stdout=writer), 2)

    def test_a_report_that_cannot_be_written_is_an_error(self) -> None:
        with open("/dev/full", "wb") as full:
            self.assert_says(self.attempt("list", stdout=full.fileno()), 2, "No space left")

    def test_a_signal_at_any_moment_leaves_no_public_key_without_its_secret_key(self) -> None:
        start = time.monotonic()
        self.output(KEYGEN + " --seed 01")
        duration = time.monotonic() - start
        pair = self.files()
        allowed = {signal.SIGINT: [{}, pair], signal.SIGKILL: [{}, pair, {"sk": pair["sk"]}]}
        for number, outcomes in allowed.items():
            for step in range(40):
                for name in self.files():
                    os.unlink(name)
                command = self.command(KEYGEN + " --seed 01")
                with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
                    time.sleep(min(duration, 0.05) * step / 40)
                    process.send_signal(number)
                # Without unnamed files, a kill may also leave a hidden staging file.
                left = {name: data for name, data in self.files().items() if name in pair}
                self.assertIn(left if number == signal.SIGKILL else self.files(), outcomes)

    def test_a_signal_leaves_no_plaintext_where_files_must_have_names(self) -> None:
        self.output(KEYGEN)
        preload = {"LD_PRELOAD": str(BUILD / "tests" / "no-unnamed-files.so")}
        self.enterContext(mock.patch.dict(os.environ, preload))
        self.output("encrypt --pk pk -o sealed", stdin=bytes(200_000))
        before = self.files()
        self.assertEqual(set(before), {"pk", "sk", "sealed"})
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            with subprocess.Popen(
                self.command("decrypt --sk sk -o plain"),
                stdin=subprocess.PIPE,
                preexec_fn=partial(signal.signal, number, signal.SIG_DFL),
            ) as process:
                assert process.stdin is not None
                # More than a pipe holds, so the first chunk is out when this returns.
                process.stdin.write(before["sealed"][:-1])
                process.stdin.flush()
                self.assertEqual(len(list(Path().glob(".ntru-new-*"))), 1)
                process.send_signal(number)
                self.assertEqual(process.wait(60), -number)
            self.assertEqual(self.files(), before)

    def test_runs_at_once_leave_a_pair(self) -> None:
        Path("links").mkdir()
        for name in "pk", "sk":
            os.symlink(f"../{name}", f"links/{name}")
        linked = "keygen -p sntrup653 --pk links/pk --sk links/sk"
        self.assert_refused(linked, "exists already")
        for _ in range(60):
            lines = (KEYGEN, linked, linked)
            runs = [subprocess.Popen(self.command(line, "--force")) for line in lines]
            self.assertEqual([run.wait(60) for run in runs], [0, 0, 0])
            self.assertEqual(set(self.files()), {"pk", "sk"})
            self.assertEqual([link.is_symlink() for link in Path("links").iterdir()], [True, True])
            self.assertEqual(self.output("pubkey --sk sk --pk -"), Path("pk").read_text())

    def start_keygen_into_full_pipe(self, **options) -> tuple[subprocess.Popen[bytes], int]:
        """Returns the run, once its secret key is in place, and the pipe's reading end."""
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        os.write(writer, bytes(fcntl.fcntl(writer, fcntl.F_GETPIPE_SZ)))
        command = self.command("keygen -p sntrup653 --sk sk --pk - --force")
        run = self.enterContext(subprocess.Popen(command, stdout=writer, **options))
        self.addCleanup(run.kill)
        os.close(writer)
        while not Path("sk").exists() and run.poll() is None:
            time.sleep(0.005)
        return run, reader

    def test_ctrl_c_works_while_nobody_reads_the_pipe(self) -> None:
        default = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        run, _ = self.start_keygen_into_full_pipe(preexec_fn=default)
        run.send_signal(signal.SIGINT)
        self.assertEqual(run.wait(20), -signal.SIGINT)
        self.assertEqual(self.files(), {})

    def test_a_second_run_waits_its_turn_and_an_ignored_signal_stops_neither(self) -> None:
        nohup = partial(signal.signal, signal.SIGHUP, signal.SIG_IGN)
        first, reader = self.start_keygen_into_full_pipe(preexec_fn=nohup)
        first.send_signal(signal.SIGHUP)
        second = self.enterContext(subprocess.Popen(self.command(KEYGEN + " --force")))
        self.assertRaises(subprocess.TimeoutExpired, second.wait, 0.3)
        while os.read(reader, 1 << 16):
            pass
        self.assertEqual((first.wait(60), second.wait(60)), (0, 0))
        self.assertEqual(self.output("pubkey --sk sk --pk -"), Path("pk").read_text())

    def assert_refused_cheaply(self, line: str, word: str, phrase: str) -> None:
        """Within 256 MiB and a second of processor time, which a busy machine does not stretch."""

        def cap() -> None:
            if not SANITIZED:
                resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))
                resource.setrlimit(resource.RLIMIT_CPU, (1, 1))

        self.assert_says(self.attempt(line, word, prepare=cap), 2, phrase)

    def test_endless_and_huge_inputs_are_refused_cheaply(self) -> None:
        with open("huge", "wb") as huge:
            huge.truncate(10 << 30)
        for line in ("encaps --ct ct --pk", "info -p", "kat -p sntrup653 --check"):
            for path in ("/dev/zero", "huge"):
                self.assert_refused_cheaply(line, path, f"{path}: it is larger than")

    def test_absurd_parameters_are_refused_cheaply(self) -> None:
        for family, degree in {"ntru-hps": "n", "sntrup": "p", "newhope": "n"}.items():
            for n, q in ((10**9, "2048"), (761, "9" * 10_000)):
                line = f"{family} {degree}={n} q={q}"
                Path("set.toml").write_text(f'family = "{family}"\n{degree} = {n}\nq = {q}\n')
                pem = "-----BEGIN NTRU PUBLIC KEY-----\nParameters: {}\n\nAAAA\n{}\n"
                Path("pk").write_text(pem.format(line, "-----END NTRU PUBLIC KEY-----"))
                self.assert_refused_cheaply("info -p", line, "\n  ")
                self.assert_refused_cheaply("info -p", "set.toml", "set.toml")
                self.assert_refused_cheaply("encaps --ct ct --pk", "pk", "pk: Parameters")
        for nest in ("n = " + "[" * 30_000, "n = " + "{a=" * 20_000, "a." * 30_000 + "a = 1"):
            Path("deep.toml").write_text(nest)
            self.assert_refused_cheaply("info -p", "deep.toml", "deep.toml")

    def test_a_strangers_set_is_not_proved_before_the_cheap_checks(self) -> None:
        self.output(KEYGEN)
        for name, label in ("ct", "CIPHERTEXT"), ("pub", "PUBLIC KEY"), ("sig", "SIGNATURE"):
            Path(name).write_text(
                f"-----BEGIN NTRU {label}-----\nParameters: sntrup p=16381 q=11173 w=500\n\n"
                f"AAAA\n-----END NTRU {label}-----\n"
            )
        self.assert_refused_cheaply("decaps -p sntrup653 --sk sk --ct", "ct", "not of sntrup653")
        self.assert_refused_cheaply("encaps --ct out --pk", "pub", "it holds 3 bytes")
        zeros = base64.b64encode(bytes(27537)).decode()
        Path("pub").write_text(Path("pub").read_text().replace("AAAA", zeros))
        self.assert_refused_cheaply("encaps --ct out --pk", "pub", "degenerate")
        self.program = "ntru-sign"
        self.assert_refused_cheaply("convert sig", "out", "has no signatures")

    def test_a_set_near_the_limit_shows_progress_on_a_terminal(self) -> None:
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        command = self.command("keygen --pk pk --sk sk --strategy schoolbook -p", LARGE_SET)
        with subprocess.Popen(command, stderr=theirs) as process:
            shown = b""
            while b"... 1 s" not in shown and select.select([ours], [], [], 20)[0]:
                shown += os.read(ours, 4096)
            process.kill()
        self.assertIn(b"... 1 s", shown)
