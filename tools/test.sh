#!/usr/bin/env bash
# Builds and runs all the tests, on a display of their own.
# usage: tools/test.sh [--sanitize] [arguments for ctest]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

preset=release options=(--tests)
if [[ ${1:-} == --sanitize ]]; then
    preset=sanitize options+=(--sanitize)
    shift
fi
tools/build.sh "${options[@]}"
xvfb-run --auto-servernum --server-args='-screen 0 1280x1280x24 -noreset' \
    ctest --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
