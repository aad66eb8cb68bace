# shellcheck shell=bash
# What each job needs from the system, and how to get it. A thing counts as present when its probe
# works, however it was installed. Runs under the bash 3.2 of macOS.

has() { command -v "$1"; }
uses_homebrew() { ! has apt-get && has brew; } >/dev/null

if uses_homebrew; then
  # Homebrew keeps these packages out of its own paths, and lets pip install only into a venv.
  HOMEBREW_PREFIX=$(brew --prefix)
  kegs=$HOMEBREW_PREFIX/opt
  export PKG_CONFIG_PATH=$kegs/icu4c/lib/pkgconfig:$kegs/sqlite/lib/pkgconfig:${PKG_CONFIG_PATH:-}
  : "${CLANG_FORMAT:=$kegs/llvm@16/bin/clang-format}" "${CLANG_TIDY:=$kegs/llvm@16/bin/clang-tidy}"
  venv=$PWD/build-venv
  PATH=$venv/bin:$PATH:"/Applications/Google Chrome.app/Contents/MacOS"
fi
# Debian's Python modules belong to its own interpreter, which need not be the first on PATH.
if [ -z "${PYTHON:-}" ]; then
  if has apt-get >/dev/null; then PYTHON=/usr/bin/python3; else PYTHON=python3; fi
fi
export PYTHON
: "${CLANG_FORMAT:=clang-format-16}" "${CLANG_TIDY:=clang-tidy-16}"

has_library() { pkg-config --exists "$1"; }
has_header() {
  echo "#include <$1>" | ${CXX:-c++} -I"${HOMEBREW_PREFIX:-/usr/local}/include" -E -x c++ -
}
has_module() { "$PYTHON" -c "import $1"; }
# Only a Debian system tests the Debian package.
has_debian_tools() { ! has apt-get || has dpkg-shlibdeps; }
has_fuzzer() {
  echo 'extern "C" int LLVMFuzzerTestOneInput() { return 0; }' |
    ${CXX:-c++} -fsanitize=fuzzer,address -x c++ - -o /dev/null
}
has_browser() {
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome ||
    has "Google Chrome"
}

# Job, Debian package, Homebrew package ("-" where macOS has it, "pip:" from PyPI), probe.
package_table() {
  cat <<TABLE
build   g++                -               has ${CXX:-c++}
build   meson              meson           has meson
build   ninja-build        ninja           has ninja
build   pkgconf            pkgconf         has pkg-config
build   python3            python          has python3
build   libcli11-dev       cli11           has_library CLI11
build   libfmt-dev         fmt             has_library fmt
build   libicu-dev         icu4c           has_library icu-i18n
build   libpugixml-dev     pugixml         has_library pugixml
build   libre2-dev         re2             has_library re2
build   libsodium-dev      libsodium       has_library libsodium
build   libsqlite3-dev     sqlite          has_library sqlite3
build   libutf8proc-dev    utf8proc        has_library libutf8proc
build   libzip-dev         libzip          has_library libzip
build   poppler-utils      poppler         has pdftotext
build   rapidjson-dev      rapidjson       has_library RapidJSON
test    doctest-dev        doctest         has_header doctest/doctest.h
test    python3-pytest     pip:pytest      has_module pytest
test    python3-jsonschema pip:jsonschema  has_module jsonschema
test    nodejs             node            has node
test    npm                node            has npm
test    hledger            hledger         has hledger
test    chromium           google-chrome   has_browser
test    groff-base         groff           has groff
test    zsh                -               has zsh
test    binutils           -               has nm
lint    git                git             has git
lint    clang-format-16    llvm@16         has $CLANG_FORMAT
lint    clang-tidy-16      llvm@16         has $CLANG_TIDY
lint    flake8             flake8          has flake8
lint    mypy               mypy            has mypy
lint    shellcheck         shellcheck      has shellcheck
lint    rubocop            rubocop         has rubocop
lint    yamllint           yamllint        has yamllint
lint    nodejs             node            has node
test    dpkg-dev           -               has_debian_tools
fuzz    clang-16           llvm@16         has ${CXX:-c++}
fuzz    libclang-rt-16-dev llvm@16         has_fuzzer
package dpkg-dev           dpkg            has dpkg-shlibdeps
TABLE
}

# Prints "DEBIAN HOMEBREW" for each package that the given jobs need and the machine lacks.
missing_packages() {
  local job debian homebrew probe argument
  package_table | while read -r job debian homebrew probe argument; do
    [[ " $* " == *" $job "* ]] || continue
    "$probe" "${argument%% *}" >/dev/null 2>&1 </dev/null || echo "$debian $homebrew"
  done
}

unique_words() { sort -u | paste -s -d ' ' -; }

debian_names() { cut -d ' ' -f 1 <<<"$1" | unique_words; }
homebrew_names() { awk '$2 != "-" && $2 !~ /^pip:/ { print $2 }' <<<"$1" | unique_words; }
pip_names() { awk 'sub(/^pip:/, "", $2) { print $2 }' <<<"$1" | unique_words; }

name_missing_packages() {
  local brews pips
  brews=$(homebrew_names "$1")
  pips=$(pip_names "$1")
  echo "Some packages are missing. Install them, and run this again."
  echo "  Debian and Ubuntu call them: $(debian_names "$1")"
  [ -z "$brews" ] || echo "  With Homebrew: brew install $brews"
  [ -z "$pips" ] || echo "  With pip: $PYTHON -m pip install $pips"
}

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
  if [ "$(id -u)" -ne 0 ]; then
    has sudo >/dev/null || return 1
    apt=(sudo "${apt[@]}")
  fi
  echo "Installing $*"
  # One unreachable source fails the update, though the packages may still be there to install.
  "${apt[@]}" update || true
  "${apt[@]}" install -y --no-install-recommends "$@"
}

install_missing() {
  local names
  if uses_homebrew; then
    read -r -a names <<<"$(homebrew_names "$1")"
    [ ${#names[@]} -eq 0 ] || brew install "${names[@]}"
    read -r -a names <<<"$(pip_names "$1")"
    [ ${#names[@]} -eq 0 ] || { python3 -m venv "$venv" && "$venv/bin/pip" install "${names[@]}"; }
    hash -r
  elif has apt-get >/dev/null; then
    read -r -a names <<<"$(debian_names "$1")"
    apt_install "${names[@]}"
  fi
}

# Takes jobs from the table's first column.
require_packages() {
  local missing
  missing=$(missing_packages "$@")
  if [ -n "$missing" ]; then
    install_missing "$missing" || true
    missing=$(missing_packages "$@")
  fi
  [ -n "$missing" ] || return 0
  name_missing_packages "$missing" >&2
  return 1
}
