// A value that the solver picks afresh in every clock, so a proof holds for all of them.
module any_value #(
    parameter int Width = 1
) (
    /* verilator lint_off UNDRIVEN */  // Yosys turns what is undriven into an input
    output logic [Width-1:0] value_o
    /* verilator lint_on UNDRIVEN */
);
endmodule
