# shellcheck shell=bash
# Sourced by every command: finds the project and installs what a command needs.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/build/venv

say() { echo "run: $*" >&2; }

# Runs a command that installs something. Commands that run side by side take turns here.
in_turn() {
  mkdir -p "$root/build"
  if command -v flock >/dev/null; then flock "$root/build/setup.lock" "$@"; else "$@"; fi
}

# Installs the missing ones of these Debian packages. Without apt it names them and carries on.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    say "no apt here; this command needs your system's equivalents of: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { say "as root, run: apt-get install ${missing[*]}"; exit 1; }
    as_root=(sudo)
  fi
  say "installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  in_turn "${as_root[@]}" apt-get update -qq >&2 ||
    say "apt-get update failed; trying the lists at hand"
  in_turn "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Installs the pins in scripts/requirements/NAME.txt under build/, and appends them to PATH.
need_python_tools() {
  local name pins
  for name in "$@"; do
    pins=$root/scripts/requirements/$name.txt
    cmp -s "$pins" "$venv/$name.txt" && continue
    need_packages python3 python3-venv ca-certificates
    # The system's Python first: one that a user installed may be too new for the pins.
    [[ -x $venv/bin/pip ]] || in_turn env "PATH=/usr/bin:$PATH" python3 -m venv "$venv"
    say "installing the pinned $name tools into build/venv"
    in_turn "$venv/bin/pip" install --quiet --requirement "$pins" >&2
    cp "$pins" "$venv/$name.txt"
  done
  PATH=$PATH:$venv/bin
}
