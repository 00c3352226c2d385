"""ntru-params, as a user runs it."""

import csv
import hashlib
import io
import json
import re
import shlex
import subprocess
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from programs import BUILD, SOURCE, ProgramTest

WEAK_SETS = [
    "ntru-hps n=101 q=128 w=66 allow_failures=true",
    "ntru-hps n=509 q=256 w=200 allow_failures=true",
    "ntru-hrss n=53 q=128 allow_failures=true",
    "ntru-hrss n=173 q=256 allow_failures=true",
    "ntru-textbook n=107 q=64 form=1998 df=35 dg=15 dr=12",
    "ntru-textbook n=61 q=128",
    "ntru-textbook n=83 q=67 p=2 df=20 dg=20 dr=20",
    "newhope n=256 q=7681 k=38",
    "newhope n=512 q=12289 k=64",
    "sntrup p=103 q=103 w=24 allow_failures=true",
    "sntrup p=277 q=277 w=140 allow_failures=true",
    "ntrulpr p=277 q=277 w=88 allow_failures=true",
    "ntrulpr p=761 q=4591 w=485 allow_failures=true",
]


class ParamsTest(ProgramTest):
    program = "ntru-params"

    def report(self, line: str, *more: str) -> Any:
        return json.loads(self.output(line, *more, "--json"))


class Judging(ParamsTest):
    def test_check_gives_every_failed_rule_its_nearest_values(self) -> None:
        Path("mine.toml").write_text('family = "ntru-hps"\nn = 512\nq = 2000\n')
        result = self.attempt("check --json -p mine.toml")
        self.assertEqual(result.returncode, 1)
        rules = json.loads(result.stdout)["rules"]
        failed = {rule["key"]: rule["nearest"] for rule in rules if rule["outcome"] == "fail"}
        self.assertEqual(failed, {"n": [509, 557], "q": [1024, 2048]})

    def test_check_quotes_a_number_too_long_to_hold(self) -> None:
        result = self.attempt("check -p", f"ntru-hps n=509 q={10**20}")
        self.assertRegex(result.stdout.decode(), f"fail +q = {10**20} ")

    def test_check_proves_the_ring(self) -> None:
        self.assertTrue(self.report("check -p sntrup761")["valid"])
        result = self.attempt("check -p", "sntrup p=761 q=4597 w=286")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout.decode(), "fail .* irreducible")

    def test_estimates_match_the_published_table(self) -> None:
        hps = [(n, q) for n in (509, 677, 701, 821) for q in (1024, 2048)] + [(821, 4096)]
        hrss = [(509, 8192), (677, 8192), (701, 8192), (821, 16384)]
        tolerances = {"primal": 2, "hybrid": 4}
        bits = {}
        for family, rings in ("ntru-hps", hps), ("ntru-hrss", hrss):
            for n, q in rings:
                attacks = self.report("estimate -p", f"{family} n={n} q={q}")["attacks"]
                for name in tolerances:
                    costs = (a["classical_bits"] for a in attacks if a["attack"] == name)
                    bits[family, n, q, name] = min(costs)

        table = SOURCE.parent / "shared" / "estimates" / "ntru.tsv"
        lines = table.read_text().splitlines() if table.exists() else []
        for row in csv.DictReader(lines, delimiter="\t"):
            for name, tolerance in tolerances.items():
                ours = bits[row["family"], int(row["n"]), int(row["q"]), name]
                self.assertAlmostEqual(ours, int(row[f"{name}_bits"]), delta=tolerance, msg=row)

        # The digest is of our own figures, from a build in which all were within those tolerances
        # of the table, which comes from jschanck/estimator. Renew it only with the table at hand.
        rounded = " ".join(str(round(figure)) for figure in bits.values())
        self.assertEqual(
            hashlib.sha256(rounded.encode()).hexdigest()[:16], "c3fa5d9b09a31d9e", bits
        )

    def test_computed_failure_rates_are_within_twice_the_measured(self) -> None:
        for line in WEAK_SETS:
            with self.subTest(line):
                report = self.report("failure --trials 1500 --seed 01 -p", line)
                low, high = report["interval_95"]
                self.assertTrue(0 < low < report["measured_rate"] < high < 0.9, report)
                ratio = 2 ** report["log2_failure"] / report["measured_rate"]
                self.assertTrue(0.5 < ratio < 2, report)

    def test_bad_input_is_refused_with_a_cure(self) -> None:
        self.assert_refused("estimate", "give -p SET")
        self.assert_refused("estimate -n 512 -q 3329 --secret gaussian:nan", "not a distribution")
        self.assert_refused("estimate -n 512 -q 2 --secret ternary", "give a q above")
        self.assert_refused("estimate -p sntrup761 -n 512", "remove it")
        self.assert_refused("estimate -n 512 -q 3329 --variances actual", "is for a set")
        self.assert_refused("sweep sntrup761", "has no ranges")
        self.assert_refused("search --family sntrupp", "did you mean sntrup?")
        self.assert_refused("attack -p ntruhps2048509", "would not finish")


class Searching(ParamsTest):
    def test_its_files_hold_the_sets_that_it_lists(self) -> None:
        for family in "ntru-hps", "ntru-hrss", "sntrup", "ntrulpr", "newhope", "ntru-textbook":
            line = f"search --family {family} --bits 30 --max-degree 300 --count 2 -o {family}"
            for found in self.report(line + " --failure-bits 70"):
                with self.subTest(found["parameters"]):
                    loaded = self.report("failure -p", found["file"])
                    self.assertEqual(loaded["parameters"], found["parameters"])
                    self.assertLessEqual(loaded["log2_failure"] or -70, -70)

    def test_an_impossible_goal_exits_with_1(self) -> None:
        self.assert_says(self.attempt("search --family ntru-hps --bytes 100"), 1, "no set meets")


class Sweeping(ParamsTest):
    ranges = "ntru-hps n=100..200 q=256|512 w=40 allow_failures=true"

    def test_shards_share_out_the_points(self) -> None:
        whole = self.output("sweep --time-ms 0 --json", self.ranges).splitlines()
        self.assertEqual(len(whole), 2 * len([101, 139, 149, 163, 173, 197]))
        shards = [self.output(f"sweep --time-ms 0 --json --shard {i}/2", self.ranges) for i in "12"]
        self.assertTrue(all(shards))
        self.assertCountEqual("".join(shards).splitlines(), whole)

    def test_it_resumes_from_wherever_it_was_cut_off(self) -> None:
        for file in Path("out.csv"), Path("out.jsonl"):
            self.output(f"sweep --time-ms 0 -o {file}", self.ranges)
            whole = file.read_bytes()
            for size in 5, len(whole) // 2, len(whole) - 1, len(whole):
                file.write_bytes(whole[:size])
                self.output(f"sweep --time-ms 0 -o {file}", self.ranges)
                self.assertEqual(file.read_bytes(), whole)

    def test_it_resumes_what_a_spreadsheet_saved(self) -> None:
        file = Path("out.csv")
        self.output(f"sweep --time-ms 0 -o {file}", self.ranges)
        rows = list(csv.reader(file.read_text().splitlines()))
        for quoting, end, encoding, last in (
            (csv.QUOTE_MINIMAL, "\n", "utf-8", ""),
            (csv.QUOTE_MINIMAL, "\r\n", "utf-8-sig", ""),
            (csv.QUOTE_ALL, "\r\n", "utf-8", ",,,,,,,,,,,\r\n\r\n"),
            (csv.QUOTE_MINIMAL, "\r\n", "utf-8", None),
        ):
            saved = io.StringIO()
            csv.writer(saved, quoting=quoting, lineterminator=end).writerows(rows[:5])
            text = saved.getvalue().rstrip() if last is None else saved.getvalue() + last
            file.write_bytes(text.encode(encoding))
            self.assert_says(
                self.attempt(f"sweep --time-ms 0 -o {file}", self.ranges), 0, " 4 resumed"
            )
            self.assertTrue(file.read_bytes().startswith(text.encode(encoding)))
            resumed = csv.reader(file.read_text("utf-8-sig").splitlines())
            self.assertEqual([row for row in resumed if any(row)], rows)
        for data, cause in (
            (",".join([*rows[0], "notes\n"]).encode(), "columns"),
            (
                f"{','.join(rows[0])}\n {','.join(rows[1][:1] + [''] + rows[1][2:])}\n".encode(),
                "cells",
            ),
            (";".join(rows[0]).encode() + b"\n", "commas"),
            ((",".join(rows[0]) + "\n").encode("utf-16"), "UTF-16"),
        ):
            file.write_bytes(data)
            self.assert_says(self.attempt(f"sweep -o {file}", self.ranges), 2, cause)
            self.assertEqual(file.read_bytes(), data)

    def test_it_resumes_json_that_another_tool_wrote_again(self) -> None:
        record = self.report("sweep --time-ms 0", "ntru-hps n=509 q=2048")
        Path("out.jsonl").write_text(json.dumps(record, sort_keys=True))
        result = self.attempt("sweep --time-ms 0 -o out.jsonl", "ntru-hps n=509|557 q=2048")
        self.assert_says(result, 0, "1 new, 1 resumed")
        lines = Path("out.jsonl").read_text().splitlines()
        self.assertEqual([json.loads(line)["public_key_bytes"] for line in lines], [699, 765])

    def test_it_times_and_plots(self) -> None:
        lines = self.output("sweep --time-ms 3 --plot p.svg", self.ranges).splitlines()
        self.assertTrue(all(float(row["keygen_us"]) > 0 for row in csv.DictReader(lines)))
        self.assertIn("ntru-hps (toy", "".join(ElementTree.parse("p.svg").getroot().itertext()))

    def test_a_refused_sweep_says_why_and_leaves_no_file(self) -> None:
        for options, ranges, phrase in (
            ("", "ntru-hps n=509|5x7 q=2048", '"5x7" cannot be read'),
            ("", "ntru-hps|ntru-hrs n=509 q=2048", "no family"),
            ("", "ntru-hps n=500..502 q=2048", "no point of the sweep is valid"),
            ("--plot plot.png", self.ranges, "svg"),
            ("--json --format csv", self.ranges, "disagree"),
        ):
            with self.subTest(phrase):
                self.assert_says(self.attempt(f"sweep -o out.csv {options}", ranges), 2, phrase)
                self.assertEqual(self.files(), {})

    def test_a_file_named_json_gets_json(self) -> None:
        for name in "out.json", "out.JSONL", "out.ndjson":
            self.output(f"sweep --time-ms 0 -o {name}", "ntru-hps n=509 q=2048")
            self.assertEqual(json.loads(Path(name).read_text())["public_key_bytes"], 699)
        self.assert_says(self.attempt("sweep -o out.xlsx", self.ranges), 2, "give --format")

    def test_it_leaves_other_files_alone(self) -> None:
        for text in "my notes", "my\nnotes\n":
            Path("notes").write_text(text)
            self.assert_says(self.attempt("sweep -o notes", self.ranges), 2, "left alone")
            self.assertEqual(Path("notes").read_text(), text)
        alike = '{"parameters":"mine","precious":[1,2,3]}'
        Path("mine.json").write_text(alike)
        self.assert_says(self.attempt("sweep -o mine.json", self.ranges), 2, "left alone")
        self.assertEqual(Path("mine.json").read_text(), alike)
        with open("huge", "wb") as huge:
            huge.truncate(10 << 30)
        self.assert_says(self.attempt("sweep -o huge", self.ranges), 2, "huge:1:", "left alone")
        self.assertEqual(Path("huge").stat().st_size, 10 << 30)

    def test_it_shows_the_unfinished_line_that_it_drops(self) -> None:
        line = ("sweep --time-ms 0 -o out.csv", "ntru-hps n=509 q=2048")
        self.output(*line)
        whole = Path("out.csv").read_text()
        Path("out.csv").write_text(whole[:-1])
        self.assert_says(self.attempt(*line), 0, "out.csv:2:", whole.splitlines()[1])
        self.assertEqual(Path("out.csv").read_text(), whole)


class Attacking(ParamsTest):
    def kem(self, line: str) -> bytes:
        return subprocess.check_output(
            [BUILD / "bin" / "ntru-kem", *shlex.split(line)], stderr=subprocess.DEVNULL
        )

    def test_the_recovered_key_opens_a_ciphertext(self) -> None:
        for line in (
            "ntru-textbook n=61 q=512",
            "ntru-textbook n=41 q=128 form=1998 df=9 dg=8 dr=5",
            "ntru-hps n=29 q=128",
            "ntru-hrss n=29",
        ):
            with self.subTest(line):
                self.kem(f"keygen -p '{line}' --pk pk --sk sk --seed 01 --force")
                secret = self.kem("encaps --pk pk --ct ct --seed 02 --force")
                self.assertTrue(self.report("attack --pk pk --sk found --force")["recovered"])
                self.assertEqual(self.kem("decaps --sk found --ct ct"), secret)


class Documentation(ParamsTest):
    def test_each_transcript_is_what_the_programs_print(self) -> None:
        """In a transcript, ... stands for any text."""
        page = (SOURCE / "docs" / "choosing.md").read_text()
        blocks = "".join(re.findall(r"```console\n(.*?)```", page, re.DOTALL))
        steps = re.findall(r"^\$ (.*)\n((?:[^$\n].*\n|\n)*)", blocks, re.MULTILINE)
        self.assertGreater(len(steps), 4)
        for command, shown in steps:
            with self.subTest(command):
                self.program, *words = shlex.split(command)
                pattern = ".*".join(map(re.escape, shown.strip().split("...")))
                printed = self.attempt("", *words).stdout.decode().strip()
                self.assertRegex(printed, re.compile(rf"\A{pattern}\Z", re.DOTALL))
