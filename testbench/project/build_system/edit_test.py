"""What the build does after an edit to the RTL."""

import re

from small_project import HEADER, SmallProject

PROJECT = """
include(AddVerilatedModel)
target_compile_options(verilator_runtime PRIVATE -O0)
add_verilated_model(Vmazerunner)
add_verilated_model(Vagain TOP mazerunner)
add_verilated_model(Vrig SOURCES rig.sv)
add_verilated_model(Vrig_again TOP rig SOURCES rig.sv)
add_executable(mazerunner main.cpp)
target_link_libraries(mazerunner Vmazerunner)
"""

TABLE = """package table_pkg;
  localparam logic [7:0] Table[2] = '{{8'd1, 8'd{entry}}};
endpackage
"""

CORE = """module mazerunner (input logic index_i, output logic [7:0] entry_o);
  assign entry_o = table_pkg::Table[index_i];
  {line}
endmodule
"""

RIG = """module rig (input logic index_i, output logic [7:0] entry_o);
  mazerunner core (.*);
  {line}
endmodule
"""

PROGRAM = """
#include "Vmazerunner.h"
int main() {
  Vmazerunner model;
  model.index_i = 1;
  model.eval();
  printf("entry %d", model.entry_o);
}
"""


class Edit(SmallProject):
    def setUp(self) -> None:
        super().setUp()
        self.write("CMakeLists.txt", HEADER + PROJECT)
        self.write("main.cpp", PROGRAM)
        self.write("rtl/sources.f", "table_pkg.sv\nmazerunner.sv\n")
        self.write("rtl/table_pkg.sv", TABLE.format(entry=0))
        self.add_lines()
        self.shell("cmake --preset play -DCMAKE_CXX_FLAGS_RELEASE=-O0")

    def add_lines(self, core: str = "", rig: str = "") -> None:
        self.write("rtl/mazerunner.sv", CORE.format(line=core))
        self.write("rig.sv", RIG.format(line=rig))

    def verilate(self, succeeds: bool) -> str:
        return self.shell("cmake --build build --target verilate -- -k 0", succeeds)

    def test_one_build_brings_an_edited_table_into_the_program(self) -> None:
        """Verilator puts the tables of art, text and tunes in headers of their own."""
        for entry in (41, 42):
            self.write("rtl/table_pkg.sv", TABLE.format(entry=entry))
            self.assertIn(f"entry {entry}", self.shell("./run play"))

    def test_a_mistake_stops_the_build_with_its_place_once_and_no_long_line(self) -> None:
        for line, message in (
            ("assign misspelt = index_i;", "misspelt"),
            ('if (1) begin : g $error("too long"); end', "too long"),
            ('if (1) begin : g $fatal(1, "too high"); end', "too high"),
        ):
            with self.subTest(line):
                self.add_lines(core=line)
                output = self.verilate(succeeds=False)
                self.assertRegex(output, f"%Error.*rtl/mazerunner.sv:3:.*{message}")
                self.assertEqual(len(re.findall("%Error.*sv:3:", output)), 1)
                self.assertLess(max(map(len, output.splitlines())), 400)
                self.add_lines(rig=line)
                self.assertRegex(self.verilate(succeeds=False), f"%Error.*rig.sv:3:.*{message}")

    def test_a_warning_shows_once_and_the_build_goes_on(self) -> None:
        self.add_lines(core="wire [1:0] narrow = entry_o;", rig="wire [2:0] thin = entry_o;")
        output = self.verilate(succeeds=True)
        self.assertEqual(output.count("%Warning-WIDTH"), 2, output)
        self.assertRegex(output, "%Warning-WIDTH.*rtl/mazerunner.sv:3:")
        self.assertRegex(output, "%Warning-WIDTH.*rig.sv:3:")
        self.assertRegex(output, "%Warning-UNUSED.*narrow")
