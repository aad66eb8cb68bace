"""The scripts count test cases truly, and name the packages that they cannot install."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from harness import ROOT

sys.path.append(str(ROOT / "scripts" / "lib"))
from run_suites import Count, count_junit, count_meson, count_node  # noqa: E402


def doctest(passed, failed):
    total = passed + failed
    return f"[doctest] test cases: {total} | {passed} passed | {failed} failed | 0 skipped"


@pytest.mark.parametrize("result, output, count", [
    ("OK", doctest(12, 0), Count(12, 0)),
    ("FAIL", doctest(10, 2), Count(10, 2)),
    ("FAIL", doctest(12, 0) + "\nleaked at exit", Count(12, 1)),
    ("OK", doctest(0, 0), Count(0, 1)),
    ("TIMEOUT", "", Count(0, 1)),
    ("OK", "replayed a corpus", Count(1, 0)),
    ("SKIP", "", Count(0, 0, 1)),
])
def test_a_unit_program_counts_as_its_cases(result, output, count):
    assert count_meson(json.dumps({"result": result, "stdout": output})) == count


def test_pytest_errors_are_failures():
    cases = ["", "<failure/>", "<error/>", "<skipped/>", "<system-out/>"]
    report = "<testsuite>" + "".join(f"<testcase>{case}</testcase>" for case in cases)
    assert str(count_junit(report + "</testsuite>")) == "2 passed, 2 failed, 1 skipped"


@pytest.mark.parametrize("mark", "#ℹ")
def test_both_of_nodes_reporters_are_read(mark):
    totals = ["tests 8", "pass 5", "fail 1", "cancelled 2", "skipped 0"]
    assert count_node("".join(f"{mark} {total}\n" for total in totals)) == Count(5, 3)


def test_a_runner_that_fails_silently_is_a_failure():
    assert count_node("npm error").judged_by(1) == Count(0, 1)
    assert Count(4).judged_by(2) == Count(4, 1)


def run_on_a_bare_machine(script, folder, stand_ins=()):
    """With nothing on PATH but the basic utilities and the (name, body) stand-ins."""
    for name in ("bash", "awk", "cat", "cut", "dirname", "env", "paste", "sort"):
        (folder / name).symlink_to(shutil.which(name))
    for name, body in stand_ins:
        (folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (folder / name).chmod(0o755)
    env = {"PATH": str(folder), "PYTHON": "python3", "LEDGERVEIL_BIN": str(folder / "build")}
    return subprocess.run([ROOT / "scripts" / script], env=env, capture_output=True, text=True)


def test_without_apt_the_demo_names_only_what_the_build_needs(tmp_path):
    done = run_on_a_bare_machine("demo", tmp_path)
    assert done.returncode == 1
    assert "libre2-dev" in done.stderr and "brew install cli11 fmt icu4c libsodium" in done.stderr
    assert "doctest" not in done.stderr and "chromium" not in done.stderr


def test_a_user_installs_through_sudo_and_a_failed_build_is_counted(tmp_path):
    stand_ins = [("id", "echo 1000"), ("apt-get", "exit 100"), ("sudo", 'echo "sudo $*"')]
    done = run_on_a_bare_machine("test", tmp_path, stand_ins)
    installing = [line for line in done.stdout.splitlines() if " install -y " in line]
    assert installing[0].startswith("sudo ") and " hledger " in installing[0]
    assert done.returncode == 1 and done.stdout.endswith("\n0 passed, 1 failed\n")


def test_with_homebrew_the_demo_installs_what_the_formula_depends_on(tmp_path):
    brew = 'if [ "$1" = --prefix ]; then echo /brew; else echo "brew $*"; fi'
    done = run_on_a_bare_machine("demo", tmp_path, [("brew", brew)])
    formula = (ROOT / "HomebrewFormula" / "ledgerveil.rb").read_text()
    needed = sorted([*re.findall(r'depends_on "(.+?)"', formula), "python"])
    assert done.stdout.split() == ["brew", "install", *needed]
