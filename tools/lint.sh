#!/usr/bin/env bash
# Runs clang-format, shellcheck and clang-tidy on all the code. Run tools/test.sh first: clang-tidy reads its build.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
need_packages "${lint_packages[@]}"

git ls-files -z '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck
jobs=$(getconf _NPROCESSORS_ONLN)
# The build's units: most of them include all the files of a folder.
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/compile_commands.json | xargs -d '\n' -n 1 -P "$jobs" \
    clang-tidy -p build --quiet --config-file=.clang-tidy --extra-arg=-Wno-unknown-warning-option \
    --extra-arg=-fno-caret-diagnostics
# The release build has no fuzzers, and so no flags for them.
git ls-files -z 'tests/fuzz/*.cpp' | xargs -0 -I FILE -P "$jobs" \
    clang-tidy --quiet FILE -- -std=c++20 -I "$PWD" -DSOURCE_FOLDER='""' -fno-caret-diagnostics
