# shellcheck shell=bash
# What the scripts in this folder share: installing packages and setting up build folders.

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Each entry is a Debian package and, after a colon, the command or pkg-config module by which a
# system without apt can tell that it has the same thing.
build_packages=(
  gcc:cc libc6-dev meson:meson ninja-build:ninja pkgconf:pkg-config gettext:msgfmt
  libgtk-4-dev:gtk4 libglib2.0-dev:gio-2.0 gtk-update-icon-cache librsvg2-common fonts-cantarell
  desktop-file-utils:update-desktop-database shared-mime-info:update-mime-database
)
test_packages=(
  xvfb:xvfb-run xauth:xauth openbox:openbox x11-utils:xwininfo x11-xkb-utils:setxkbmap
  libxtst-dev:xtst dbus:dbus-run-session at-spi2-core libglib2.0-bin:gapplication
  appstream:appstreamcli libxml2-utils:xmllint mandoc:mandoc locales:localedef
  weston:weston wl-clipboard:wl-paste fonts-noto-core
)
lint_packages=(clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck)
fuzz_packages=(clang:clang libclang-rt-dev)
benchmark_packages=(time gnome-2048:gnome-2048 2048-qt:2048-qt)
icons_packages=(librsvg2-bin:rsvg-convert)
package_packages=(dpkg-dev)
screenshots_packages=(imagemagick:import xdotool:xdotool)

has() {
  command -v "$1" >/dev/null
}

has_apt() {
  has apt-get && has dpkg-query
}

is_installed() {
  local package=${1%%:*} sign=${1#*:}

  if has_apt; then
    [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]]
  else
    [[ $1 != *:* ]] || has "$sign" || pkg-config --exists "$sign" 2>/dev/null
  fi
}

# require GROUP...: installs what is missing from these groups of packages.
require() {
  local group entry wanted=() missing=() as_root=()

  for group; do
    case $group in
      build) wanted+=("${build_packages[@]}") ;;
      test) wanted+=("${test_packages[@]}") ;;
      lint) wanted+=("${lint_packages[@]}") ;;
      fuzz) wanted+=("${fuzz_packages[@]}") ;;
      benchmark) wanted+=("${benchmark_packages[@]}") ;;
      icons) wanted+=("${icons_packages[@]}") ;;
      package) wanted+=("${package_packages[@]}") ;;
      screenshots) wanted+=("${screenshots_packages[@]}") ;;
    esac
  done

  for entry in "${wanted[@]}"; do
    is_installed "$entry" || missing+=("${entry%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0

  if ! has_apt; then
    echo "Missing here: ${missing[*]}" >&2
    echo "Install your system's equivalents of these Debian packages, then run this again:" >&2
    echo "  ${wanted[*]%%:*}" >&2
    exit 1
  fi

  if ((EUID != 0)); then
    if ! has sudo; then
      echo "Packages are missing and there is no sudo. Run this as root, then try again:" >&2
      echo "  apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi

  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  "${as_root[@]}" apt-get update --quiet ||
    echo "Some package lists could not be updated; trying with those that there are." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --quiet --yes --no-install-recommends "${missing[@]}"
}

# configure NAME [MESON-OPTION...]: readies .build/NAME and sets $build to it. Meson remembers
# folders and what it did not find, so other options or a moved checkout start from scratch.
configure() {
  build=$checkout/.build/$1
  shift

  local stamp=$build/configured-with choices="$checkout $*"

  if [[ ! -f $stamp || $(<"$stamp") != "$choices" ]]; then
    rm -rf "$build"
    meson setup "$@" "$build" "$checkout"
    echo "$choices" >"$stamp"
  fi
}
