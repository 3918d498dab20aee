# shellcheck shell=bash
# Sourced by the other tools: makes sure that what they need is installed.

# Debian's names for what the game needs to build and to run.
# shellcheck disable=SC2034
GAME_PACKAGES=(
    build-essential pkg-config libasound2-dev libudev-dev libgl1 libegl1 libgl1-mesa-dri
    libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libxrandr2
)

# Installs those of the packages given that are missing.
install_packages() {
    if ! command -v cargo >/dev/null; then
        echo "Rust is not installed; get it with rustup, and run this again." >&2
        exit 1
    fi
    local wanted=("$@") missing=() package
    if ! command -v apt-get >/dev/null; then
        if [ "$(uname)" = Linux ]; then
            echo "If anything fails, install your system's equivalents of: ${wanted[*]}" >&2
        fi
        return
    fi
    for package in "${wanted[@]}"; do
        dpkg-query --show --showformat='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing ${missing[*]}" >&2
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update --quiet
    "${as_root[@]}" apt-get install --quiet --yes --no-install-recommends "${missing[@]}"
}

# Where rustup cannot add them, this shell goes on with conda-forge's Rust, which has them only from 1.96.
add_rust_targets() {
    rustup target add "$@" 2>/dev/null && return
    if ! command -v micromamba >/dev/null; then
        echo "Rust cannot build for $*; add that with \`rustup target add\`, and run this again." >&2
        exit 1
    fi
    local folder="${XDG_CACHE_HOME:-$HOME/.cache}/magpie-rust" version=1.96.0 verb=install target
    for target in "$@"; do
        [ ! -d "$folder/lib/rustlib/$target" ] || continue
        [ -d "$folder" ] || verb=create
        micromamba "$verb" --quiet --yes --prefix "$folder" --channel conda-forge "rust=$version" "rust-std-$target=$version" >&2
        verb=install
    done
    export PATH="$folder/bin:$PATH"
}
