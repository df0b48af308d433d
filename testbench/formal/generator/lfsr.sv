// Stands in for rtl/maze/lfsr.sv: each draw may be any number, so the proof covers every code.
module lfsr (
    /* verilator lint_off UNUSEDSIGNAL */  // the real module's ports
    input  logic        clk_i,
    input  logic        load_i,
    input  logic [31:0] seed_i,
    input  logic        draw_i,
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [31:0] state_o
);

  any_value #(32) u_anything (.value_o(state_o));

endmodule
