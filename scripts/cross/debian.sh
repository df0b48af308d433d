# shellcheck shell=bash
# Fetches Debian's sources, and its packages for another processor, into folders under build/.
# apt is given lists of its own, so this needs no root and changes nothing in the system.

# own_apt FOLDER ARGUMENT... runs apt-get in FOLDER, as if no package were installed.
own_apt() (
  cd "$1" || exit
  mkdir -p lists/partial cache/archives/partial
  touch status
  apt-get -qq -o "Dir::State::Lists=$PWD/lists" -o "Dir::State::status=$PWD/status" \
    -o "Dir::Cache=$PWD/cache" -o "APT::Sandbox::User=$(id -un)" -o Debug::NoLocking=true \
    -o Acquire::Languages=none "${@:2}" >&2
)

# need_debian_source PACKAGE FOLDER unpacks the makers' archive, without Debian's patches.
need_debian_source() {
  local package=$1 folder=$2 file
  local work=$folder.part
  [[ ! -d $folder ]] || return 0
  say "fetching the source of $package"
  rm -rf "$work"
  mkdir -p "$work"/{parts,source}
  # The system's own archives, with each entry for packages turned into one for sources.
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [[ -f $file ]] || continue
    sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$work/parts/${file##*/}"
  done
  local sources=(-o "Dir::Etc::SourceParts=$work/parts" -o Dir::Etc::SourceList=/dev/null)
  own_apt "$work" "${sources[@]}" update || say "apt-get update failed; trying the lists at hand"
  own_apt "$work" "${sources[@]}" source --download-only "$package"
  tar -xf "$work"/*.orig.tar.?z -C "$work/source" --strip-components=1
  mv "$work/source" "$folder"
  rm -rf "$work"
}

# need_debian_libraries ARCHITECTURE FOLDER HEADERS LIBRARY... unpacks each LIBRARY with all that it
# depends on, and the packages that the list HEADERS names alone.
need_debian_libraries() {
  local folder=$2 file headers
  local work=$folder.part foreign=(-o "APT::Architecture=$1" -o "APT::Architectures=$1")
  [[ ! -d $folder ]] || return 0
  say "fetching for $1: ${*:3}"
  rm -rf "$work"
  mkdir -p "$work/files/usr/lib"
  ln -s usr/lib "$work/files/lib"
  own_apt "$work" "${foreign[@]}" update || say "apt-get update failed; trying the lists at hand"
  own_apt "$work" "${foreign[@]}" install --yes --download-only --no-install-recommends "${@:4}" ||
    { say "apt's archives have no packages for $1; Debian's do, and Ubuntu's main one does not"; exit 1; }
  read -ra headers <<<"$3"
  own_apt "$work" "${foreign[@]}" download "${headers[@]}"
  for file in "$work"/*.deb "$work"/cache/archives/*.deb; do
    dpkg-deb --fsys-tarfile "$file" | tar -x --keep-directory-symlink -C "$work/files"
  done
  mv "$work/files" "$folder"
  rm -rf "$work"
}
