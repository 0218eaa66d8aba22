# shellcheck shell=bash
# Sourced by the other scripts: moves to the checkout's root, and defines what they share.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Where tools that are not Debian packages go.
declare -r tools=${XDG_CACHE_HOME:-$HOME/.cache}/rawcl-sys

source scripts/beds.sh

fail() {
    echo "$0: $*" >&2
    exit 1
}

step() { printf '\n== %s\n' "$*"; }

as_root() { if [[ $EUID == 0 ]]; then "$@"; else sudo "$@"; fi; }

# Installs those of the Debian packages given that are missing.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian. Assuming that you have the equivalents of: $*" >&2
        return
    fi
    local package
    local -a missing=()
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    step "Installing ${missing[*]}"
    for package in "${missing[@]}"; do
        [[ $package != *:* ]] || as_root dpkg --add-architecture "${package#*:}"
    done
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends --no-remove "${missing[@]}"
}

# What any build and run needs: libclang, the loader, PoCL and the headers.
need_basics() {
    need gcc libc6-dev curl ca-certificates libclang-dev ocl-icd-libopencl1 pocl-opencl-icd
    khronos-headers/fill
}

# What the tests and the benchmark need as well. The peer crates link to the development package.
need_test_beds() {
    need_basics
    need clinfo git mesa-opencl-icd ocl-icd-opencl-dev oclgrind opencl-clhpp-headers valgrind
    export RUSTICL_ENABLE=llvmpipe
}

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# Installs conda-forge's package $2 in the folder $tools/$1, once.
need_conda() {
    [[ ! -e $tools/$1/complete ]] || return 0
    local client
    client=$(conda_client) || fail "$2 comes from conda-forge: install micromamba, mamba or conda."
    rm -rf "${tools:?}/$1"
    "$client" create --yes --quiet --prefix "$tools/$1" --override-channels --channel conda-forge "${@:2}"
    touch "$tools/$1/complete"
}

# Makes cargo keep all that it builds in the folder $1. A target folder alone is not enough: with the
# setting build.build-dir, cargo would keep build scripts and libraries in the user's shared folder.
build_in() { export CARGO_TARGET_DIR=$1 CARGO_BUILD_BUILD_DIR=$1; }

# Copies the checkout's files, without those that git ignores, into the folder $1.
copy_checkout() {
    mkdir -p "$1"
    git ls-files --cached --others --exclude-standard -z |
        tar --create --null --ignore-failed-read --files-from - | tar --extract --directory "$1"
}

# Prints the folder that the generator wrote to, if it ran, given cargo's JSON messages.
fresh_folder() { sed -n 's/.*"RAWCL_FRESH","\([^"]*\)".*/\1/p'; }

# Runs the command that follows $1, which must succeed and print $1.
expect_output() {
    local output
    output=$("${@:2}" 2>&1) && [[ $output == *"$1"* ]] || fail "expected '$1' from ${*:2}, got: $output"
    echo "ok: $1"
}

# Runs the command that follows $1, which must fail and print $1, without a panic.
expect_failure() {
    local output
    ! output=$("${@:2}" 2>&1) && [[ $output == *"$1"* && $output != *panicked* ]] ||
        fail "expected '$1' from ${*:2}, got: $output"
    echo "ok: $1"
}
