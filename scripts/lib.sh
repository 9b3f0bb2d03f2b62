# Shared by the scripts that find or install what the tests need. Messages go to stderr, because
# the callers print a path.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=$root/.cache

say() { echo "$*" >&2; }

# Installs a Debian package if that takes no password.
apt_install() {
  command -v apt-get >/dev/null || return 1
  local as_root=()
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n)
  fi
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

# Installs a conda-forge package into .cache/NAME.
conda_install() {
  command -v micromamba >/dev/null || return 1
  say "Installing $2 from conda-forge"
  micromamba create -y -q -p "$cache/$1" -c conda-forge "$2" >&2
}

# macOS has sha256sum under another name.
sha256() {
  if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}
