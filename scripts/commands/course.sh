#!/usr/bin/env bash
# course STEP CHAPTER  Work on a chapter of the course: start it, check it, or see its answer
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

step=${1:-} chapter=${2:-}
if (($# != 2)) || [[ ! $step =~ ^(start|check|answer)$ || ! $chapter =~ ^[1-8]$ ]]; then
  say "write ./run course start N, check N or answer N, where N is a chapter from 1 to 8"
  exit 2
fi

# By chapter: the parts that are written in it, and the files that join them to those before.
parts=("" vga_timing "maze_ram maze_painter" "random_side maze_carver" "game_states walker"
  "sprite maze_game")
tops=("" bars walls carving "walking game_core" game_core)
last=$((chapter < 5 ? chapter : 5)) # the later chapters use the finished game
read -ra files <<<"${parts[*]:1:last} ${tops[last]}"
if ((chapter <= 5)); then read -ra own <<<"${parts[chapter]}"; else read -ra own <<<"${parts[*]}"; fi

cd "$root"
folder=${MAZERUNNER_COURSE_FOLDER:-my-course}/$chapter # the tests name another

start() {
  if [[ -e $folder ]]; then
    say "$folder is there already, and stays as it is. To begin again, rename or delete it."
    return
  fi
  need_packages patch
  rm -rf "$folder.new"
  mkdir -p "$folder.new"
  for name in "${files[@]}"; do cp "examples/course/$name.sv" "$folder.new"; done
  if ((chapter <= 5)) && ! patch --quiet -p1 -d "$folder.new" <"exercises/starts/$chapter.patch"; then
    rm -r "$folder.new"
    say "examples/course has been changed; git restore examples/course brings it back"
    exit 1
  fi
  mv "$folder.new" "$folder"
  ((chapter > 5)) || say "write what is marked TO DO in$(printf " $folder/%s.sv" "${own[@]}")"
  say "see it with ./run view $folder, and check it with ./run course check $chapter"
}

# Prints what the part's testbench says. Its registers start with random values, as a chip's may.
# The compiler is named, since a Verilator from conda would ask for its own.
check_part() {
  local part=$1 output
  if ! output=$(OBJCACHE=ccache verilator --binary --timing -j 0 -Wno-fatal -Wno-lint -Wno-style \
    -Werror-USERERROR --x-initial unique -MAKEFLAGS "CXX=g++ LINK=g++ AR=ar" \
    --Mdir "$scratch/$part" -o bench --top-module "${part}_tb" \
    exercises/checks/verdict_pkg.sv "exercises/checks/${part}_tb.sv" -y "$folder" 2>&1); then
    echo "it does not build:"
    grep -m 1 -A 3 '^%Error' <<<"$output" || echo "$output"
    return 1
  fi
  output=$(timeout 60 "$scratch/$part/bench" +verilator+rand+reset+2 +verilator+seed+1 2>&1) ||
    output+="${output:+$'\n'}it does not get past a clock; look for a loop that never ends"
  grep -v 'Verilog .finish\|^- ' <<<"$output"
  grep -qx right <<<"$output"
}

check() {
  local status=0
  need_packages g++ make ccache
  command -v verilator >/dev/null || need_packages verilator
  scratch=$(mktemp -d)
  trap 'rm -r "$scratch"' EXIT
  for part in "${own[@]}"; do
    printf '%s: ' "$part.sv"
    check_part "$part" || status=1
  done
  return $status
}

# The lines with a + are the answer's.
answer() {
  for part in "${own[@]}"; do
    diff --unified --color "$folder/$part.sv" "examples/course/$part.sv" || (($? == 1))
  done
}

if [[ $step != start && ! -d $folder ]]; then
  say "there is no $folder; ./run course start $chapter makes it"
  exit 2
fi
case $step in
  start) start ;;
  check) check ;;
  answer) answer ;;
esac
