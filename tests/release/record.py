"""Fill an empty stored/ from a release's build. It was run once, on commit e6462f2:

    NTRU_BUILD_DIR=RELEASE/build/release PYTHONPATH=tests/support python3 tests/release/record.py

Never run it on a later build to make a test pass: users still have the old files.
"""

import json
import os
import pickle
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import release
from programs import BUILD
from release import STORED, openssl, run
from release_python import values

CHECKOUT = BUILD.parents[1]
PEER = """#include <ntru/nist_api.hpp>
NTRU_DEFINE_NIST_API(ntru::Kem{ntru::ParameterSet::named("ntruhps2048509")})
extern "C" const char ntru_peer_description[] = "the release itself";
"""


def save(name: str, entries: dict[str, Any]) -> None:
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    Path(f"{name}.json").write_text(f"{{\n{lines}\n}}\n")


def record_keys() -> None:
    for name, text in release.KEMS.items():
        at = f"kem/{name}"
        run(f"ntru-kem keygen -p '{text}' --pk {at}.pk --sk {at}.sk --seed 01")
        run(f"ntru-kem encaps --pk {at}.pk --ct {at}.ct --ss {at}.ss --seed 01")
        if name in release.ENCRYPTED:
            run(f"ntru-kem encrypt --pk {at}.pk -o {at}.enc message.txt")
        if name in release.MESSAGES:
            run(f"ntru-kem encrypt-message --pk {at}.pk --ct {at}.message message.txt")
    for name, text in release.SIGNERS.items():
        at = f"sign/{name}"
        run(f"ntru-sign keygen -p '{text}' --pk {at}.pk --sk {at}.sk --seed 01")
        run(f"ntru-sign sign --sk {at}.sk --sig {at}.sig --seed 01 message.txt")

    for part in ("pk", "sk", "ct"):
        run(f"ntru-kem convert kem/sntrup761.{part} kem/sntrup761.{part}.raw --format raw")
        run(f"ntru-kem convert kem/hrss.{part} kem/hrss.{part}.hex --format hex")
    at = "kem/sntrup761"
    run(f"ntru-kem decaps --sk {at}.sk --ct {at}.ct --ss {at}.ss.raw --format raw")
    at = "sign/falcon512"
    for part in ("pk", "sk", "sig"):
        run(f"ntru-sign convert {at}.{part} {at}.{part}.raw --format raw")
    run(f"ntru-sign convert {at}.sig {at}.padded --form padded --format hex")
    run(f"ntru-sign sign --sk {at}.sk --sig {at}.sm --form nist --seed 01 message.txt")

    kat = "kat --count 1 -p"
    Path("kem.rsp").write_bytes(run(f"ntru-kem {kat} 'sntrup p=19 q=331 w=8' --dialect pqclean"))
    Path("sign.rsp").write_bytes(run(f"ntru-sign {kat} 'falcon n=16'"))
    for program in ("ntru-kem", "ntru-sign"):
        # One key of the largest NTRUSign set takes seconds.
        names = [row["set"] for row in json.loads(run(f"{program} list --json"))]
        names = [name for name in names if name != "ntrusign743"]
        save(f"{program}-seeds", {name: release.seeded_digest(program, name) for name in names})


def record_parameter_files() -> None:
    shutil.copytree(CHECKOUT / "params" / "examples", "params")
    shutil.copy(CHECKOUT / "params" / "newhope1024cca.toml", "params")
    run("ntru-params search --family ntru-hps --bits 128 --bytes 999 --count 1 -o params")
    sets = {}
    for path in sorted(Path("params").iterdir()):
        # Without comments, which would be most of the bytes.
        path.write_text(re.sub(r"(?m)^(#.*)?\n| +#.*", "", path.read_text()))
        program = "ntru-sign" if path.stem in ("falcon", "bliss", "ntrusign") else "ntru-kem"
        about = json.loads(run(f"{program} info -p {path} --json"))
        sets[path.name] = [program, about["set"], about["parameters"]]
    save("params", sets)


def record_results() -> None:
    with tempfile.TemporaryDirectory() as folder:
        compiler = ["c++", "-std=c++20", "-shared", "-fPIC", f"-I{CHECKOUT}/include", "-xc++", "-"]
        libraries = [f"-L{BUILD}/lib", "-lntru-kem", "-lcrypto", "-lfmt"]
        subprocess.run(
            [*compiler, *libraries, f"-o{folder}/mine.so"], input=PEER, text=True, check=True
        )
        for kind, options in {
            "kem": f"-p ntruhps2048509 --peer {folder}/mine.so --exchanges 10 --seconds 1"
            " --without openssl ntl portable",
            "sign": "-p falcon512 --seconds 1 --without portable RSA-2048 ECDSA-P-256",
            "tls": "-p sntrup761 --handshakes 5",
        }.items():
            run(f"ntru-compare {kind} {options} --label laptop --out results/{kind}.json")
            run(f"ntru-compare report results/{kind}.json --out results/{kind}.csv")
    for ending in ("csv", "jsonl"):
        run(f"ntru-params sweep '{release.SWEEP.format(139)}' --time-ms 3 -o sweep.{ending}")
    run("ntru-ring tune -o ring-profile")


def record_commands() -> None:
    reports = {line: release.report(line) for line in release.REPORTS}
    for line, found in reports.items():
        if line.startswith("ntru-compare"):
            # The rest depends on the machine: on its CPUs, and on what its kernel shows.
            results = found["json"]
            for name in ("board", "clock", "governor", "temperature", "throttling"):
                results["machine"].pop(name, None)
            results["summary"] = []
            for entry in results["sets"]:
                entry["comparisons"] = []
                for who in entry["contenders"]:
                    who["measurements"] = [
                        one for one in who["measurements"] if "thread" not in one["operation"]
                    ]
    save("reports", reports)

    options = {}
    for program in ("ntru-kem", "ntru-sign", "ntru-ring", "ntru-params", "ntru-compare"):
        for command in re.findall(r"(?m)^  ([a-z-]+)  ", run(f"{program} --help").decode()):
            page = run(f"{program} {command} --help").decode()
            found_options = re.findall(r"(?m)^  (-\S+)(?: \[ (\S+) \])?", page)
            options[f"{program} {command}"] = [
                flag for two in found_options for flag in two if flag
            ]
    save("options", options)


def record_provider() -> None:
    openssl("genpkey -algorithm falcon512 -out provider/key.pem")
    openssl("req -x509 -key provider/key.pem -subj /CN=release -days 36500 -out provider/crt.pem")
    openssl("pkeyutl -sign -rawin -inkey provider/key.pem -in message.txt -out provider/sig")
    groups = re.findall(r"(\S+) @ ntru", openssl("list -kem-algorithms"))
    save("provider/groups", {group: release.first_share(group) for group in groups})


def record_pickles() -> None:
    for protocol in (2, 5):
        Path(f"protocol{protocol}.pickle").write_bytes(pickle.dumps(values(), protocol))


if __name__ == "__main__":
    for part in ("kem", "sign", "results", "provider"):
        (STORED / part).mkdir(parents=True)
    os.chdir(STORED)
    Path("message.txt").write_text("Kept since the first release.\n")
    record_keys()
    record_parameter_files()
    record_results()
    record_commands()
    record_provider()
    record_pickles()
