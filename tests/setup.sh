#!/bin/sh
# Installs Check and pkg-config if either is missing. Usage: setup.sh PKG_CONFIG
set -eu
if "$1" --exists check 2>/dev/null; then
    exit 0
fi

has() { command -v "$1" >/dev/null; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

if has apt-get; then
    as_root apt-get update
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y check pkg-config
elif has dnf; then
    as_root dnf install -y check-devel pkgconf-pkg-config
elif has pacman; then
    as_root pacman -S --needed --noconfirm check pkgconf
elif has apk; then
    as_root apk add check-dev pkgconf
elif has brew; then
    brew install check pkgconf
else
    echo 'Found none of apt-get, dnf, pacman, apk and brew. Install Check and pkg-config by hand.' >&2
    exit 1
fi
