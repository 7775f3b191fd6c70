#!/usr/bin/env bash
# Builds the game and packs it into build/packages: a .tar.gz and, on Debian and its kin, a .deb.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

kinds=TGZ
if command -v apt-get >/dev/null; then
    need_packages "${packaging_packages[@]}"
    kinds+=';DEB'
fi
tools/build.sh
# The packages' folders take their permissions from it.
umask 022
cpack --config build/CPackConfig.cmake -G "$kinds"
