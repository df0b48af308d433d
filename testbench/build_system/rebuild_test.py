"""Art, text and tunes are tables in packages. Verilator puts those in headers of their own."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CMAKE_OPTIONS = sys.argv[1:]

PROJECT = f"""
cmake_minimum_required(VERSION 3.22)
project(Table LANGUAGES CXX)
list(APPEND CMAKE_MODULE_PATH "{ROOT}/cmake")
include(AddVerilatedModel)
add_verilated_model(Vlook_up)
add_executable(show show.cpp)
target_link_libraries(show Vlook_up)
"""

RTL = """
package table_pkg;
  localparam logic [7:0] Table[2] = '{8'd1, 8'dENTRY};
endpackage

module look_up (input logic index_i, output logic [7:0] entry_o);
  assign entry_o = table_pkg::Table[index_i];
endmodule
"""

PROGRAM = """
#include "Vlook_up.h"
int main() {
  Vlook_up model;
  model.index_i = 1;
  model.eval();
  return model.entry_o;
}
"""


class Rebuild(unittest.TestCase):
    def test_one_build_brings_an_edited_table_into_the_program(self) -> None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "rtl").mkdir()
            (folder / "rtl/sources.f").write_text("look_up.sv\n")
            (folder / "CMakeLists.txt").write_text(PROJECT)
            (folder / "show.cpp").write_text(PROGRAM)
            subprocess.run(
                ["cmake", "-S", folder, "-B", folder / "build", *CMAKE_OPTIONS], check=True
            )
            for entry in (41, 42):
                (folder / "rtl/look_up.sv").write_text(RTL.replace("ENTRY", str(entry)))
                subprocess.run(["cmake", "--build", folder / "build"], check=True)
                shown = subprocess.run([folder / "build/show"], check=False).returncode
                self.assertEqual(shown, entry)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
