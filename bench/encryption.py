"""Times encrypt and decrypt on 2 GiB held in memory, against `openssl speed` in the same run."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

PROGRAM = Path(__file__).resolve().parents[1] / "build" / "release" / "bin" / "ntru-kem"
SIZE = 2 << 30
ROUNDS = 9


def openssl_rate() -> float:
    line = "openssl speed -mr -elapsed -seconds 1 -bytes 65536 -evp chacha20-poly1305"
    report = subprocess.check_output(line.split(), text=True, stderr=subprocess.DEVNULL)
    return float(report.split(":")[-1])


def run(line: str) -> tuple[float, float]:
    """Bytes a second, and the peak of resident memory in MiB."""
    start = time.perf_counter()
    child = os.posix_spawn(PROGRAM, [str(PROGRAM), *line.split()], os.environ)
    _, status, usage = os.wait4(child, 0)
    if status != 0:
        sys.exit(f"ntru-kem {line} failed")
    return SIZE / (time.perf_counter() - start), usage.ru_maxrss / 1024


def main() -> int:
    met = True
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        os.chdir(folder)
        with open("plain", "wb") as plain:
            plain.writelines([os.urandom(1 << 20)] * (SIZE >> 20))
        run("keygen -p sntrup761 --pk pk --sk sk")
        run("encrypt --pk pk -o sealed plain")
        for line in ("encrypt --pk pk plain", "decrypt --sk sk sealed"):
            rounds = [(openssl_rate(), *run(f"{line} -o /dev/null")) for _ in range(ROUNDS)]
            # A shared machine's speed drifts, so each run is held against its own neighbour.
            shares = [ours / theirs for theirs, ours, _ in rounds]
            rate = median(ours for _, ours, _ in rounds)
            memory = max(peak for _, _, peak in rounds)
            print(
                f"{line.split()[0]}: {rate / 1e6:.0f} MB/s, {median(shares):.0%} of OpenSSL's rate"
                f" ({min(shares):.0%} to {max(shares):.0%}), in at most {memory:.1f} MiB"
            )
            met = met and median(shares) >= 0.7 and memory < 32
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
