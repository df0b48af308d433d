# shellcheck shell=bash
# Sourced by every command: finds the project and installs what a command needs.
set -euo pipefail
unset CDPATH # with it, cd prints, and may go elsewhere
root=$(cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/build/venv

say() { echo "run: $*" >&2; }

# Stops at the first of these paths that exists and cannot be written, as after `sudo ./run`.
need_writable() {
  local path
  for path in "$@"; do
    [[ -e $path && ! -w $path ]] || continue
    say "cannot write $path; if sudo made it, run: sudo chown -R $(id -un) ${root// /\\ }/build"
    exit 1
  done
}
need_writable "$root/build" "$root/build/setup.lock"

# These would send Python or pip somewhere other than build/venv.
unset PYTHONHOME PIP_PREFIX PIP_ROOT PIP_TARGET
export PIP_USER=0

# Runs a command that installs something. Commands that run side by side take turns here.
in_turn() {
  mkdir -p "$root/build"
  (
    if command -v flock >/dev/null; then flock 9; fi
    "$@" 9>&-
  ) 9>"$root/build/setup.lock"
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

# install_from_conda NAME VERSION FOLDER is for the tools that Debian lacks. A conda installer of the
# user's own knows their mirrors, so it comes first.
install_from_conda() {
  local installer
  say "installing $1 $2 into ${3#"$root"/}"
  rm -rf "$3"
  if installer=$(command -v micromamba || command -v mamba || command -v conda); then
    "$installer" create --quiet --yes --prefix "$3" --override-channels \
      --channel conda-forge "$1=$2" >&2
  else
    need_python_tools conda
    "$venv/bin/python" "$root/scripts/install_from_conda.py" "$1=$2" "$3" >&2
  fi || { say "could not fetch $1 $2 from conda-forge"; return 1; }
}

# need_from_conda NAME VERSION FOLDER installs it unless it is there. A conda folder works only where
# it was made. The record is written last, so a half-made one has none.
need_from_conda() {
  local record="$1 $2 in $3"
  grep -qsxF "$record" "$3/made.txt" && return
  install_from_conda "$@" && echo "$record" >"$3/made.txt"
}

# False if build/venv is half made, was moved or copied here, or has lost its Python.
venv_works() {
  [[ $("$venv/bin/pip" --version 2>/dev/null) =~ \ from\ (.*)/lib[^/]*/python ]] &&
    [[ ${BASH_REMATCH[1]} -ef $venv ]]
}

install_pins() {
  if ! venv_works; then
    [[ ! -e $venv ]] || say "build/venv does not work here; making it again"
    # The system's Python first: one that a user installed may be too new for the pins. On macOS
    # it is too old for them.
    local python=/usr/bin/python3
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || python=python3
    "$python" -m venv --clear "$venv"
  fi
  say "installing the pinned $1 tools into build/venv"
  "$venv/bin/pip" install --quiet --requirement "$root/scripts/requirements/$1.txt" >&2
  cp "$root/scripts/requirements/$1.txt" "$venv/$1.txt"
}

# Installs the pins in scripts/requirements/NAME.txt under build/, and appends them to PATH.
need_python_tools() {
  local name
  for name in "$@"; do
    cmp -s "$root/scripts/requirements/$name.txt" "$venv/$name.txt" && venv_works && continue
    need_packages python3 python3-venv ca-certificates
    need_writable "$venv"
    in_turn install_pins "$name"
  done
  PATH=$PATH:$venv/bin
}
