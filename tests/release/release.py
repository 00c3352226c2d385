"""What record.py asks of a release, and the tests ask again of today's build."""

import hashlib
import json
import os
import re
import shlex
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from programs import BUILD, ProgramTest

STORED = Path(__file__).resolve().parent / "stored"

# Every family, with a small set where its rules allow one.
KEMS = {
    "ntruhps2048509": "ntruhps2048509",
    "overstretched": "ntru-hps n=653 q=65536 w=434",
    "fallible": "ntru-hps n=101 q=256 w=40 allow_failures=true",
    "hrss": "ntru-hrss n=101",
    "boringssl": "ntru-hrss-boringssl n=101",
    "sntrup761": "sntrup761",
    "ntrulpr653": "ntrulpr653",
    "newhope512cca": "newhope512cca",
    "newhope-cpa": "newhope n=256 q=7681 k=4 transform=cpa",
    "ees439ep1": "ees439ep1",
    "ees449ep1": "ees449ep1",
    "textbook": "ntru-textbook n=31 q=512",
    "ntru1998n107": "ntru1998n107",
    "singh512uniform": "singh512uniform",
    "usenix": "newhope-usenix n=512 q=12289 k=24",
    "ringlp256": "ringlp256",
    "u-lp": "u-lp n=32 form=ring sk=2 se=2 q=12289",
}
SIGNERS = {name: name for name in ("falcon512", "bliss1", "ntrusign157")}
ENCRYPTED = ["sntrup761", "newhope512cca", "overstretched", "ees439ep1"]
MESSAGES = ["ees439ep1", "ringlp256"]
SWEEP = "ntru-hps n=101..{} q=128|512 w=40 allow_failures=true"

# Each is run in stored/, and gives JSON.
REPORTS = [
    "ntru-kem list",
    "ntru-kem info -p ees439ep1 --engine fast",
    "ntru-kem info -p params/newhope.toml --strategy fft",
    "ntru-kem demo -p sntrup761 --seed 01",
    "ntru-kem demo -p params/ntru-textbook.toml --trace --seed 01",
    "ntru-kem demo -p 'ntru-textbook n=3 q=5' --trace --f 1,1,0 --g 1,0,1 --r 1,1,0 --m 1,0,-1",
    "ntru-kem speed -p ntruhps2048509 --milliseconds 1 --random system",
    "ntru-kem kat -p 'sntrup p=19 q=331 w=8' --check kem.rsp",
    "ntru-sign list",
    "ntru-sign info -p falcon512",
    "ntru-sign speed -p 'falcon n=16' --milliseconds 1",
    "ntru-sign kat -p 'falcon n=16' --check sign.rsp",
    "ntru-sign verify --pk sign/falcon512.pk --sig sign/falcon512.sig message.txt",
    "ntru-sign verify --pk sign/falcon512.pk --sig sign/falcon512.sig ring-profile",
    "ntru-ring mul --ring negacyclic -n 4 -q 2^127-1 --strategy fft 'x^3 + 2' 1,-1",
    "ntru-ring inv --modulus 'x^3 - x - 1' -q 35 '[1 2 0]' --factors 5,7",
    "ntru-ring inv -n 7 -q 41 1,-1",
    "ntru-ring factor -p 'ntru-textbook n=3 q=4'",
    "ntru-ring plan --ring prime -n 7 -q 41 --prepared",
    "ntru-params check -p 'ntru-hps n=512 q=2048'",
    "ntru-params check -p params/ntru-hrss.toml",
    "ntru-params estimate -p ntruhps2048677 --variances actual",
    "ntru-params estimate --problem lwe -n 512 -q 3329 --secret binomial:3 --error ternary"
    " --samples 512",
    "ntru-params failure -p 'ntru-hps n=101 q=128 w=60 allow_failures=true' --trials 20 --seed 01",
    "ntru-params search --family ntru-hrss --bits 30 --bytes 999 --max-degree 300 --count 1",
    "ntru-params attack -p 'ntru-textbook n=31 q=512' --seed 01 --seconds 60",
    "ntru-compare kem -p ntruhps2048509 --without openssl ntl --peers . --seconds 1 --label mine",
    "ntru-compare sign -p 'falcon n=16' --without openssl --peers . --seconds 0 --signatures 1",
    "ntru-compare tls -p sntrup761 --handshakes 2",
]


def attempt(line: str, folder: Path | None = None, **environment: str) -> tuple[int, bytes, str]:
    program, *words = shlex.split(line)
    result = subprocess.run(
        [BUILD / "bin" / program, *words],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        cwd=folder,
        env={**os.environ, "NTRU_PROFILE": "", **environment},
        timeout=600,
        check=False,
    )
    return result.returncode, result.stdout, result.stderr.decode()


def run(line: str) -> bytes:
    status, output, errors = attempt(line)
    if status != 0:
        raise AssertionError(f"{line} exited with {status}:\n{errors}")
    return output


def report(line: str) -> dict[str, Any]:
    """On the one back end that every machine has."""
    status, output, errors = attempt(f"{line} --json", STORED, NTRU_ISA="portable")
    if not output:
        raise AssertionError(f"{line} printed nothing:\n{errors}")
    return {"status": status, "json": json.loads(output)}


def seeded_digest(program: str, name: str) -> str:
    """Of the keys from a seed, and of what is sent with them from another."""
    with tempfile.TemporaryDirectory() as folder:
        pk, sk, sent = (shlex.quote(f"{folder}/{file}") for file in ("pk", "sk", "sent"))
        options = f"-p {name} --format raw --seed"
        run(f"{program} keygen --pk {pk} --sk {sk} {options} c0ffee")
        if program == "ntru-kem":
            secret = run(f"ntru-kem encaps --pk {pk} --ct {sent} {options} {'5a' * 47}00")
        else:
            secret = run(f"ntru-sign sign --sk {sk} --sig {sent} {options} {'5a' * 47}00")
        files = [Path(folder, file).read_bytes() for file in ("pk", "sk", "sent")]
    return hashlib.sha256(b"".join([*files, secret])).hexdigest()[:32]


def openssl_command(line: str) -> list[str]:
    providers = ["-provider", "default", "-provider-path", f"{BUILD}/lib", "-provider", "ntru"]
    command, *words = line.split()
    return [os.environ.get("NTRU_OPENSSL", "openssl"), command, *providers, *words]


def openssl(line: str) -> str:
    environment = {**os.environ, "OPENSSL_CONF": os.devnull}
    return subprocess.check_output(openssl_command(line), env=environment, text=True, timeout=60)


def first_share(group: str, configuration: str = os.devnull) -> list[int]:
    """The code point and the length of the key share that a client sends for a group."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        line = f"s_client -connect 127.0.0.1:{listener.getsockname()[1]} -tls1_3 -groups {group}"
        line += " -cipher DEFAULT@SECLEVEL=0"  # An overstretched set declares few bits.
        with (
            subprocess.Popen(
                openssl_command(line),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={**os.environ, "OPENSSL_CONF": configuration},
            ),
            listener.accept()[0] as client,
        ):
            size = int.from_bytes(client.recv(5, socket.MSG_WAITALL)[3:])
            hello = client.recv(size, socket.MSG_WAITALL)

    def number(at: int, width: int = 2) -> int:
        return int.from_bytes(hello[at : at + width])

    at = 38  # RFC 8446, 4.1.2: then the session, the ciphers, the compressions and the extensions.
    for width in (1, 2, 1):
        at += width + number(at, width)
    at += 2
    while at < size and number(at) != 51:
        at += 4 + number(at + 2)
    return [number(at + 6), number(at + 8)]


def built(path: str, switch: str) -> Path:
    """A binding's file. Its tests are skipped if the build was free to leave it out, and did."""
    required = re.search(f"NTRU_BUILD_{switch}:\\w+=ON", (BUILD / "CMakeCache.txt").read_text())
    if not required and not (BUILD / path).exists():
        raise unittest.SkipTest(f"{path} was not built")
    return BUILD / path


def recorded(name: str) -> Any:
    return json.loads((STORED / f"{name}.json").read_text())


class ReleaseTest(ProgramTest):
    """The scratch folder has a link, `old`, to the release's files."""

    def setUp(self) -> None:
        super().setUp()
        Path("old").symlink_to(STORED)

    def assert_same_file(self, new: str, old: str) -> None:
        self.assertEqual(Path(new).read_bytes(), (STORED / old).read_bytes(), old)
