# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: what they need, by Debian's names, and how to get it.

build_packages=(g++ cmake ninja-build pkg-config libsfml-dev libgl-dev libx11-dev libxrandr-dev libxkbcommon-dev
    libsdl2-dev libgl1-mesa-dri nlohmann-json3-dev libfmt-dev libhwy-dev libcli11-dev libstb-dev libimgui-dev
    libassimp-dev libpugixml-dev zlib1g-dev libzstd-dev libzip-dev libadplug-dev fonts-unifont)
test_packages=(catch2 xvfb xauth xdotool openbox x11-xkb-utils)
sanitize_packages=(clang libclang-rt-dev)
packaging_packages=(dpkg-dev file)
lint_packages=(clang-format clang-tidy shellcheck git)

# Installs those of its arguments that are missing. Without apt it names them, and lets the build try.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "Castellan needs your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "About to run: ${as_root[*]:+sudo }apt-get update && ${as_root[*]:+sudo }apt-get install ${missing[*]}" >&2
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
}
