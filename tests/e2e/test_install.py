"""An installed copy stands alone, and its man page and completions match its --help."""

import os
import re
import shlex
import shutil
import subprocess

import pytest
from harness import BIN, PATIENCE_S, ROOT, Ledger


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    staged = tmp_path_factory.mktemp("installed")
    output("meson", "install", "-C", BIN, "--no-rebuild", "--destdir", staged)
    return next(staged.glob("**/bin/ledgerveil")).parents[1]


@pytest.fixture(scope="module")
def commands():
    """Each command's options, as --help gives them."""

    def visit(words):
        text = output(BIN / "ledgerveil", *words, "--help")
        yield " ".join(words), set(re.findall(r"^ +(?:-\w, ?)?(--[a-z-]+)", text, re.MULTILINE))
        for child in re.findall(r"^  ([a-z][a-z-]*)  ", text, re.MULTILINE):
            yield from visit([*words, child])

    found = dict(visit([]))
    assert {"import", "demo", "report"} <= set(found) and "--output" in found["report"]
    return found


def check_runs_alone(prefix, folder):
    user = Ledger(folder)
    poppler = os.path.dirname(shutil.which("pdftotext"))
    env = {**user.env, "PATH": f"{prefix}/bin:{poppler}"}
    run = {"env": env, "cwd": folder, "timeout": PATIENCE_S}
    assert ".pdf: PDF, import" in output("ledgerveil", "demo", **run)
    output("ledgerveil", "--home", f"{user.home}-demo", "selfcheck", **run)
    assert f'"{prefix}/bin/ledgerveil-mcp"' in output("ledgerveil", "connect", "json", **run)


def test_an_installed_copy_runs_outside_the_checkout(prefix, tmp_path):
    check_runs_alone(prefix, tmp_path)
    assert sorted(path.name for path in (prefix / "bin").iterdir()) == [
        "ledgerveil", "ledgerveil-mcp"
    ]
    assert {path.name for path in prefix.glob("share/doc/*/*")} == {"LICENSE", "NOTICE.md"}


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="not a Debian system")
def test_the_debian_package_runs_and_names_its_libraries(tmp_path):
    libraries = re.findall(r"=> (/\S+)", output("ldd", BIN / "ledgerveil"))
    if not all(path.startswith(("/lib", "/usr/lib")) for path in libraries):
        pytest.skip("built against libraries that are not Debian's")
    package = output(ROOT / "scripts" / "package-deb", tmp_path).strip()
    assert "libsqlite3-0" in output("dpkg-deb", "--field", package, "Depends")
    assert "poppler-utils" in output("dpkg-deb", "--field", package, "Recommends")
    version = output("dpkg-deb", "--field", package, "Version").strip()
    assert version in output(BIN / "ledgerveil", "--version")
    output("dpkg-deb", "--extract", package, tmp_path / "root")
    assert (tmp_path / "root/usr/share/man/man1/ledgerveil.1.gz").exists()
    check_runs_alone(tmp_path / "root" / "usr", tmp_path / "user")


def test_the_man_page_is_clean_and_has_every_command_and_option(prefix, commands):
    groff = ["groff", "-man", "-ww", "-Tutf8", "-P-cbou", prefix / "share/man/man1/ledgerveil.1"]
    done = subprocess.run(groff, capture_output=True, text=True, check=True)
    assert done.stderr == ""
    _, *parts = re.split(r"^   (\S.*)$", done.stdout, flags=re.MULTILINE)
    sections = dict(zip(parts[::2], parts[1::2]))
    assert set(sections) == set(commands) - {""}
    for name, section in sections.items():
        assert all(option in section for option in commands[name] - {"--help", "--home"}), name


def bash_offers(prefix, line):
    words = shlex.join(line.split(" "))
    script = (f'. "$0"; COMP_WORDS=({words}); COMP_CWORD={line.count(" ")}; _ledgerveil;'
              'echo "${COMPREPLY[*]}"')
    file = prefix / "share/bash-completion/completions/ledgerveil"
    return set(output("bash", "-c", script, file).split())


def test_bash_completes_every_command_and_option(prefix, commands):
    for name, options in commands.items():
        line = f"ledgerveil {name}".strip()
        assert bash_offers(prefix, f"{line} --") == options | {"--home"}
        assert not name or name.split()[-1] in bash_offers(prefix, line)
    assert bash_offers(prefix, "ledgerveil --home x connect claude-") == {
        "claude-code", "claude-desktop"
    }
    assert bash_offers(prefix, "ledgerveil export --format ") == {"csv", "hledger"}
    assert bash_offers(prefix, "ledgerveil report --output ") == set()


# Completion only runs in a line editor, so this types into a second zsh on a terminal.
ZSH_TYPIST = r"""
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=(${(q)1} \$fpath); autoload compinit; compinit -u -D"
zpty -w shell 'ledgerveil() { print -r -- "got[$*]" }'
zpty -w shell "$2"
zpty -w shell exit
zpty -r shell
"""


@pytest.mark.parametrize("typed, completed", [
    ("conn\tvs\t", "connect vscode"),
    ("--home x export --form\thl\t", "--home x export --format=hledger"),
    ("privacy str\t", "privacy strict"),
])
def test_zsh_completes_commands_options_and_choices(prefix, tmp_path, typed, completed):
    env = {**Ledger(tmp_path).env, "TERM": "xterm"}
    screen = output("zsh", "-f", "-c", ZSH_TYPIST, "zsh", prefix / "share/zsh/site-functions",
                    f"ledgerveil {typed}", env=env, cwd=tmp_path, timeout=PATIENCE_S)
    assert f"got[{completed}]" in screen
