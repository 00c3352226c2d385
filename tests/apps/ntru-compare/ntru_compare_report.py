"""ntru-compare report, on results written by hand in version 1 of the format."""

import csv
import json
import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from programs import ProgramTest

AWKWARD = '=<b>"a|b" & \\x_1,%\x1b'


def set_results(name: str, family: str, **ratios: float) -> dict[str, Any]:
    def contender(who: str, role: str, time: float) -> dict[str, Any]:
        times = {"median_us": time, "mean_us": time, "deviation_us": 1, "p99_us": time}
        measurements = [{"operation": "exchange", "runs": 9, **times}]
        return {"name": who, "role": role, "description": "", "measurements": measurements}

    def comparison(operation: str, ratio: float) -> dict[str, Any]:
        return {
            **{"ours": "fast", "peer": "avx2", "operation": operation, "rounds": 9},
            **{"our_median_us": 100, "peer_median_us": 100 * ratio},
            **{"ratio": ratio, "ratio_low": ratio * 0.9, "ratio_high": ratio * 1.1},
            **{"welch_t": -3, "welch_degrees": 8, "welch_p": 0.02},
        }

    return {
        **{"set": name, "family": family, "parameters": name, "labels": ""},
        "bytes": {"public_key": 700, "secret_key": 900, "ciphertext": 600},
        "contenders": [contender("fast", "engine", 100), contender("avx2", "peer", 200)],
        "comparisons": [comparison(*entry) for entry in ratios.items()],
    }


def results(cpu: str, *sets: dict[str, Any]) -> dict[str, Any]:
    usual = [
        set_results("one", "sntrup", exchange=8, keygen=3, encaps=0.5),
        set_results("two", "ntru-hps", exchange=0.5, batch_keygen=2.5),
        set_results("three", "ntrulpr", exchange=100, decaps=18),
    ]
    machine = {"cpu": cpu, "governor": "ondemand"}
    head = {"format": "ntru-compare", "version": 1, "kind": "kem"}
    return {**head, "machine": machine, "sets": list(sets) or usual}


class Report(ProgramTest):
    program = "ntru-compare"

    def setUp(self) -> None:
        super().setUp()
        Path("a.json").write_text(json.dumps(results("Laptop")))
        Path("b.json").write_text(json.dumps(results("Board", set_results("two", "ntru-hps"))))

    def test_the_summary_gathers_the_right_ratios_under_each_target(self) -> None:
        lines = self.output("report a.json --format md --tables summary").splitlines()
        self.assertEqual(
            [line.removeprefix("| hand-written AVX2 | ") for line in lines[-3:]],
            [
                "exchange, NTRU and sntrup | 2 | 2.00 | 0.50 | two | mean 1.5 | yes |",
                "each operation | 3 | 3.00 | 0.50 | one encaps | worst 1.0 | no |",
                "key in a batch of 32, NTRU | 1 | 2.50 | 2.50 | two | worst 2.0 | yes |",
            ],
        )

    def test_machines_stand_side_by_side(self) -> None:
        text = self.output("report a.json b.json --format md")
        self.assertIn("| set | Laptop | Board |\n| --- | ---: | ---: |\n", text)
        self.assertIn("| one | 100.0 | - |\n| two | 100.0 | 100.0 |\n", text)
        self.assertIn("| governor | ondemand |", text)
        text = self.output("report a.json a.json --format latex")
        self.assertIn("set & Laptop (1) & Laptop (2) \\\\", text)

    def test_the_ending_of_the_output_chooses_the_format_unless_one_is_given(self) -> None:
        for options, file, start in (
            ("", "r.csv", "machine,"),
            ("", "r.tex", "% Needs"),
            ("", "r", "<!DOCTYPE html>"),
            ("", "r.2026", "<!DOCTYPE html>"),
            ("", "r.htm", "<!DOCTYPE html>"),
            ("", "upper.CSV", "machine,"),
            ("", "r.markdown", "### "),
            ("--format html", "r.md", "<!DOCTYPE html>"),
        ):
            self.output(f"report a.json {options} --out {file}")
            self.assertEqual(Path(file).read_text()[: len(start)], start)

    def test_an_ending_that_would_mislead_is_refused_unless_a_format_is_given(self) -> None:
        for file in ("r.pdf", "r.PNG", "r.json", "r.xlsx", "r.html.gz"):
            self.assert_refused(f"report a.json --out {file}", f"{file}: --out cannot", ".html")
        result = self.attempt("report a.json --format latex --out r.pdf")
        self.assert_says(result, 0, "warning: r.pdf will hold latex, not pdf")
        self.assert_says(result := self.attempt("report a.json --format csv --out r.txt"), 0)
        self.assertEqual(result.stderr, b"")

    def test_results_are_not_saved_under_the_ending_of_another_format(self) -> None:
        for command in (
            "kem -p sntrup761 --seconds 0 --csv",
            "sign -p falcon512 --seconds 0",
            "tls -p sntrup761 --handshakes 2",
        ):
            for file in ("r.csv", "r.html"):
                self.assert_refused(f"{command} --out {file}", f"{file}: --out writes json")

    def test_no_character_breaks_a_plot_or_a_page(self) -> None:
        planes = [plane << 16 | last for plane in range(17) for last in (0xFFFE, 0xFFFF)]
        forbidden = [*range(32), *range(0x7F, 0xA0), *range(0xFDD0, 0xFDF0), *planes]
        allowed = "\xe9\ufdcf\ufdf0\ufffd\U0001fffd\U00020ffe\U0010fffd"
        name = "".join(map(chr, forbidden)) + allowed
        shown = "".join(f"\\x{byte:02x}" for byte in name[: len(forbidden)].encode()) + allowed
        run = results(name, set_results(name, "sntrup", exchange=2, keygen=2))
        Path("odd.json").write_text(json.dumps(run))
        plot = self.output("report odd.json --format svg")
        self.assertIn(shown, "".join(ElementTree.fromstring(plot).itertext()))
        page = self.output("report odd.json odd.json")
        self.assertIn(f"<td>{shown}</td>", page)
        self.assertEqual(set(map(ord, page)).intersection(forbidden), {ord("\n")})

    def test_the_page_has_plots_and_loads_nothing(self) -> None:
        self.output("report a.json b.json --out page.html")
        page = Path("page.html").read_text()
        self.assertEqual(re.findall("<h2>(.*)</h2>", page), ["Laptop", "Board"])
        self.assertGreaterEqual(page.count("<svg"), 3)
        self.assertNotRegex(page, r"src=|href=|url\(|<script|<link")

    def test_the_page_shows_a_failed_check_whichever_tables_it_has(self) -> None:
        failed = set_results("one", "sntrup")
        counts = ["exchanges", "tampered", "their_key_failures", "our_key_failures"]
        failed["contenders"][1]["interoperation"] = dict.fromkeys([*counts, "tampered_failures"], 1)
        page = self.output(
            "report - --tables times", stdin=json.dumps(results("", failed)).encode()
        )
        self.assertIn("avx2 does not interoperate with our one", page)

    def test_text_stays_text_in_every_format(self) -> None:
        run = results(AWKWARD, set_results(AWKWARD, "sntrup", exchange=2, keygen=2))
        Path("odd.json").write_text(json.dumps(run))
        shown = AWKWARD.replace("\x1b", "\\x1b")
        texts = {
            kind: self.output(f"report odd.json --format {kind}")
            for kind in ("html", "md", "latex", "csv", "svg", "text")
        }
        for text in texts.values():
            self.assertNotIn("\x1b", text.lower())
        self.assertNotIn("<b>", texts["html"])
        self.assertIn('=\\<b\\>"a\\|b" \\& \\\\x\\_1,%', texts["md"])
        self.assertIn("\\& \\textbackslash{}x\\_1,\\%", texts["latex"])
        row = next(csv.DictReader(texts["csv"].splitlines()))
        self.assertEqual(row["set"].lower(), "'" + shown)
        self.assertIn(shown, "".join(ElementTree.fromstring(texts["svg"]).itertext()).lower())

    def test_a_bad_file_is_refused_with_its_name_and_field(self) -> None:
        good = Path("a.json").read_text()
        for text, phrase in [
            ("", "not JSON"),
            (good[:-40], "not JSON"),
            ("[" * 100_000, "nested too deeply"),
            (json.dumps([{}] * 2001), "over 2,000 entries"),
            (json.dumps([[1] * 1000] * 1000), "a million values"),
            ("[]", "format must be"),
            (good.replace('"version": 1', '"version": 2'), "a later one"),
            (good.replace('"kem"', '"dance"'), '"dance" results'),
            (good.replace('"runs": 9', '"runs": -9'), "contenders[0].measurements[0].runs must"),
            (good.replace('"ratio": 8', '"ratio": "8"'), "sets[0].comparisons[0].ratio must"),
            (good.replace('"family"', '"kin"'), "sets[0].family must be text"),
        ]:
            with self.subTest(phrase):
                Path("bad.json").write_text(text)
                self.assert_refused("report a.json bad.json --out page.html", "bad.json: ", phrase)

    def test_results_survive_powershell(self) -> None:
        saved = Path("a.json").read_text().encode("utf-16")
        self.assertEqual(self.output("report -", stdin=saved), self.output("report a.json"))

    def test_bad_options_are_refused(self) -> None:
        self.assert_refused("report", "FILE... is missing")
        self.assert_refused("report absent.json", "absent.json: cannot read it")
        self.assert_refused("report /dev/zero", "/dev/zero: it is larger than")
        self.assert_refused("report .", "cannot read it")
        self.assert_refused("report a.json --out b.json", "b.json")
        self.assert_refused("report a.json --out a.json --force", "a.json")
        self.assert_refused("report a.json --plot times", "--format svg")
        self.assert_refused("report b.json --format svg --plot ratios", "give one of: times")
