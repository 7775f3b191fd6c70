#!/usr/bin/env bash
# Installs what is missing and builds build/bin/castellan.
# usage: tools/build.sh [--tests] [--sanitize]
#   --tests     also the tests, the art generator and the benchmarks
#   --sanitize  with AddressSanitizer and UndefinedBehaviorSanitizer, in build-sanitize/
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

preset=release target=castellan packages=("${build_packages[@]}") options=()
for argument in "$@"; do
    case $argument in
        --tests) target=all packages+=("${test_packages[@]}") options+=(-DCASTELLAN_TESTS=ON) ;;
        --sanitize) preset=sanitize packages+=("${sanitize_packages[@]}") ;;
        *) echo "usage: tools/build.sh [--tests] [--sanitize]" >&2 && exit 2 ;;
    esac
done
[[ -z ${CI:-} ]] || options+=(-DCASTELLAN_WERROR=ON)

need_packages "${packages[@]}"
cmake --preset "$preset" --log-level=WARNING "${options[@]}" >/dev/null
cmake --build --preset "$preset" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
