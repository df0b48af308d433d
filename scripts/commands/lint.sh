#!/usr/bin/env bash
# lint [FILE...]       Lint and type-check everything, or the named files (--fix reformats)
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

fix=false
files=()
for argument in "$@"; do
  if [[ $argument == --fix ]]; then
    fix=true
  elif [[ -e $argument ]]; then
    files+=("$(realpath --relative-to="$root" "$argument")")
  else
    say "there is no file '$argument' to lint"
    exit 2
  fi
done
cd "$root"
((${#files[@]})) || files=(.)

cpp=() rtl=() shell=() python=() workflows=() page=()
while read -r file; do
  case $file in
    *.cpp | *.hpp) cpp+=("$file") ;;
    *.sv | *.v) rtl+=("$file") ;;
    *.sh | run | .ci/run) shell+=("$file") ;;
    .github/workflows/*.yml) workflows+=("$file") ;;
    *.ts | *.css) page+=("$file") ;;
    *.py) python+=("$file") ;;
  esac
done < <(find "${files[@]}" \( -path './build*' -o -path ./my-course -o -name .git \) -prune -o -type f -print |
  sed 's|^\./||' | sort)
((${#cpp[@]} + ${#rtl[@]} + ${#shell[@]} + ${#python[@]} + ${#workflows[@]} + ${#page[@]})) ||
  { say "nothing to lint"; exit 2; }

# Every check runs, so that one pass shows all that is wrong.
failed=()
check() {
  say "$1"
  "${@:2}" || failed+=("$1")
}

# Only Emscripten can compile this file. fmt's headers come last, after Emscripten's C library.
bindings=sim/web/bindings.cpp
tidy_bindings() {
  local flags
  read -ra flags < <(em++ --cflags)
  clang-tidy --quiet "$bindings" -- "${flags[@]}" -std=c++20 -fexceptions -Isim -idirafter /usr/include
}

# These files are for Windows alone, so they are read with MinGW's headers, and this system's last.
tidy_for_windows() {
  local gcc
  gcc=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")
  printf '%s\n' "$@" | xargs -P "$cores" -I {} clang-tidy --quiet {} -- -std=c++20 -Wall -Wextra \
    -Wno-missing-field-initializers --target=x86_64-w64-mingw32 -nostdinc++ \
    -isystem "$gcc/include/c++" -isystem "$gcc/include/c++/x86_64-w64-mingw32" \
    -idirafter /usr/include -Isim -Itestbench -D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN '-DPROGRAM=""'
}

# from_conda NAME VERSION ARGUMENT... runs a linter that Debian lacks, installed under build/.
from_conda() {
  local name=$1 version=$2
  local folder=$build/$name-$version
  need_from_conda "$name" "$version" "$folder" || return 1
  "$folder/bin/$name" "${@:3}"
}

lint_page() (
  cd sim/web/page
  if $fix; then from_conda biome 2.4.10 check --write &>/dev/null || true; fi
  from_conda biome 2.4.10 check --error-on-warnings
)

# The game's core, and each part's.
lint_cores() {
  local file top run=("$venv/bin/fusesoc" --cores-root . run --clean --work-root "$build/fusesoc")
  "${run[@]}" --target lint ::mazerunner || return 1
  for file in rtl/*.core; do
    while read -r top; do
      "${run[@]}" --target "$top" "mazerunner:parts:$(basename "$file" .core)" || return 1
    done < <(grep -o 'lint_\w*' "$file")
  done
}

if ((${#rtl[@]} + ${#cpp[@]} + ${#python[@]})); then need_python_tools lint; fi
if ((${#rtl[@]})); then
  command -v verilator >/dev/null || need_packages verilator
  check "Verilator and slang" "$venv/bin/python" scripts/lint_rtl.py "${rtl[@]}"
  check rtl_types.hpp bash scripts/commands/generate.sh --check
  need_packages make
  need_python_tools fusesoc
  touch "$build/FUSESOC_IGNORE" # so that it does not search there for cores
  check FuseSoC lint_cores
fi
if ((${#shell[@]})); then
  need_packages shellcheck
  check shellcheck shellcheck --external-sources "${shell[@]}"
fi
if ((${#workflows[@]})); then
  need_packages shellcheck # for the workflows' scripts
  check actionlint from_conda actionlint 1.7.12 "${workflows[@]}"
fi
if ((${#page[@]})); then
  need_packages node-typescript
  check tsc tsc --project sim/web/page
  check biome lint_page
fi
if ((${#python[@]})); then
  if $fix; then "$venv/bin/ruff" format "${python[@]}"; fi
  check "ruff format" "$venv/bin/ruff" format --diff --quiet "${python[@]}"
  check ruff "$venv/bin/ruff" check --quiet "${python[@]}"
  need_python_tools test browser conda # for their types
  check mypy "$venv/bin/mypy" scripts sim/view/builder examples
fi
if ((${#cpp[@]})); then
  if $fix; then "$venv/bin/clang-format" -i "${cpp[@]}"; fi
  check clang-format "$venv/bin/clang-format" --dry-run --Werror "${cpp[@]}"
  need_packages clang-tidy
  configure default
  build_targets verilate
  native=() windows=()
  for file in "${cpp[@]}"; do
    case $file in
      */windows/*.cpp) windows+=("$file") ;;
      *) native+=("${file#"$bindings"}") ;;
    esac
  done
  check clang-tidy python3 scripts/lint_cpp.py ${native[@]+"${native[@]}"}
  if ((${#windows[@]})); then
    need_packages g++-mingw-w64-x86-64-posix
    check "clang-tidy for Windows" tidy_for_windows "${windows[@]}"
  fi
  if [[ " ${cpp[*]} " == *" $bindings "* ]]; then
    need_packages emscripten
    check "clang-tidy on $bindings" tidy_bindings
  fi
fi

((${#failed[@]} == 0)) || { say "lint failed: $(printf '[%s] ' "${failed[@]}")"; exit 1; }
say "lint passed"
