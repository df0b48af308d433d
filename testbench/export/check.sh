#!/usr/bin/env bash
# The exported Verilog in Icarus, which has four states. Without its first values it must put out
# nothing unknown. With them, its picture must be that of the SystemVerilog in FuseSoC's `sim` target.
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/setup.sh"

command -v verilator >/dev/null || need_packages verilator
need_packages iverilog g++ make
need_python_tools fusesoc

work=$root/build/export/check
rm -rf "$work"
mkdir -p "$work"
cd "$work"

PYTHONPATH=$root/scripts python3 -c \
  'from flow.export import FOLDER, export; export(2, FOLDER / "check/unknown.v", first_values=False)'
iverilog -g2005 -o unknowns_tb "$root/testbench/export/unknowns_tb.v" unknown.v
for mode in 0 1 2; do vvp -N unknowns_tb "+mode=$mode"; done
vvp -N unknowns_tb +mode=3 +draw

bash "$root/run" export
grep -q "^// MazeRunner, edition 3," ../mazerunner.v
iverilog -g2005 -o picture_tb "$root/testbench/export/picture_tb.v" ../mazerunner.v
vvp -N picture_tb

touch "$root/build/FUSESOC_IGNORE"
fusesoc --cores-root "$root" run --work-root "$work/fusesoc" --target sim mazerunner >fusesoc.log 2>&1 ||
  { tail -n 30 fusesoc.log >&2; exit 1; }
cmp picture.ppm fusesoc/picture.ppm
say "Icarus and Verilator show the same picture"
