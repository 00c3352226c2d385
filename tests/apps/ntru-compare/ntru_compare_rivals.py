"""ntru-compare with mock rivals, sound and faulty."""

import csv
import json
from pathlib import Path
from xml.etree import ElementTree

from programs import ProgramTest

KEM = "kem -p newhope512cpa --peers . --without openssl ntl"
SOUND = """cat <<END
[warning] noise from a JVM
about a <mock>
bytes 564 644 596
keys 100
trip 10 1 1
trip 30 3 1
keys 300
trip 20 2 1
END"""


def install(name: str, script: str) -> None:
    program = Path("rivals", name)
    program.parent.mkdir(exist_ok=True)
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)


class Rivals(ProgramTest):
    program = "ntru-compare"

    def test_every_format_shows_the_figures_the_break_and_the_jvm(self) -> None:
        install("sikep751", SOUND)
        printed = self.output(f"{KEM} --rivals all --seconds 1 -o run.json")
        name = r"sikep751 \(broken: key recovery, JVM\)"
        self.assertRegex(printed, name + r" +rival +200.0 +20.0 +2.0 +216.5 +1160\n")
        self.assertRegex(printed, name + r" +564 +644 +596 +3 +passed +a <mock>\n")
        self.assertRegex(printed, name + r" .*Castryck and Decru")
        self.assertRegex(printed, r"frodokem640aes .* not built")
        self.assertRegex(printed, r"newhope512cpa \(cpa-only\) +cpa-only: \w")
        for form in ("html", "md", "latex", "text --tables times", "svg --plot sizes"):
            self.assertRegex(self.output(f"report run.json --format {form}"), name, form)
        for plot, name_x in (("sizes", 672), ("times", 192)):
            svg = ElementTree.fromstring(self.output(f"report run.json --format svg --plot {plot}"))
            left, _, width, _ = map(float, svg.attrib["viewBox"].split())
            room = left + width - name_x if plot == "sizes" else name_x - left
            self.assertGreater(room, 7 * len("sikep751 (broken: key recovery, JVM)"))
        table = csv.DictReader(self.output("report run.json --format csv").splitlines())
        rows = [row for row in table if row["set"] == "sikep751"]
        self.assertEqual([row["result"] for row in rows], ["passed", "", "", "", ""])
        for row in rows:
            self.assertEqual(row["labels"], "broken: key recovery, JVM")
            self.assertEqual(row["secret_key_bytes"], "644")
            self.assertIn("Castryck", row["note"])

    def test_a_faulty_rival_is_reported_without_times_and_the_others_still_run(self) -> None:
        install("sikep751", SOUND)
        faults = {
            "ulimit -c 0; kill -SEGV $$": "it crashed (Segmentation fault)",
            "exec sleep 60": "it took over 1 s",
            "echo 'java is missing' >&2; exit 127": "it exited with 127: java is missing",
            "exec head -c 17000000 /dev/zero": "it printed",
            "echo bytes 1 2 3": "no round trip",
            SOUND.replace("keys 300", "keys soon"): '"keys soon" is faulty',
            SOUND.replace("keys 300", "keys -3"): '"keys -3" is faulty',
            SOUND.replace("30 3 1", "30 3 0"): "1 of its 3 round trips failed",
        }
        for script, words in faults.items():
            with self.subTest(words):
                install("frodokem640aes", script)
                result = self.attempt(f"{KEM} --rivals all --seconds 0 --patience 1 --json")
                self.assert_says(result, 1, "frodokem640aes failed", words)
                checks = {s["set"]: s["rival"] for s in json.loads(result.stdout)["sets"]}
                self.assertIn(words, checks["frodokem640aes"]["failure"])
                self.assertEqual(checks["frodokem640aes"]["round_trips"], 0)
                self.assertEqual(checks["sikep751"]["round_trips"], 3)

    def test_a_rival_that_is_unknown_or_not_built_is_refused(self) -> None:
        self.assert_refused(f"{KEM} --rivals sikep751", "not built", "bench/peers/build rivals")
        self.assert_refused(f"{KEM} --rivals cfs", "give any of: all, mceliece")

    def test_signatures_leave_out_slow_sets_list_cfs_and_share_a_report(self) -> None:
        install("xmss-sha2-10-256", SOUND)
        self.output("sign --peers . --without openssl --seconds 0 --rivals all -o sign.json")
        sets = json.loads(Path("sign.json").read_text())["sets"]
        self.assertEqual([s["set"] for s in sets if not s["rival"]], ["falcon512", "falcon1024"])
        self.output(f"{KEM} --seconds 0 -o kem.json")
        report = self.output("report kem.json sign.json --format text")
        self.assertRegex(report, r"Rivals: .* \(sign\)")
        self.assertRegex(report, r"xmss-sha2-10-256 \(JVM\) +564 +644 +596 +3 +passed")
        self.assertRegex(report, r"cfs .* no package")
        self.assertNotIn("Across machines", report)
