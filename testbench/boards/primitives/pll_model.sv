// What all the PLL models share: a VCO at a ratio to the measured reference, and two dividers.
//
// Delays are in femtoseconds. +pll_lock_us=N keeps `locked_o` low for so long; with 0 it is high
// from the start. A setting outside the chip's ranges stops the simulation.
module pll_model #(
    parameter int  InputDivide = 1,
    parameter int  Multiply = 1,
    parameter int  Outputs = 1,
    parameter int  FirstDivide = 1,
    parameter int  SecondDivide = 1,
    parameter real MinDetectorMhz = 0,
    parameter real MinVcoMhz = 0,
    parameter real MaxVcoMhz = 0
) (
    input  logic               reference_i,
    output logic [Outputs-1:0] clocks_o,
    output logic               locked_o
);

  localparam int Microsecond = 1_000_000_000;

  int vco_half_period = 0;
  int edges = 0;
  time last_edge;

  // It measures the reference between its second and third edges. An `initial` block that waited
  // for them would slow every later step of the simulation.
  always @(posedge reference_i) begin : measure
    real detector_mhz, vco_mhz;
    edges <= edges + 1;
    last_edge <= $time;
    if (edges == 2) begin
      detector_mhz = real'(Microsecond) / real'($time - last_edge) / InputDivide;
      vco_mhz = detector_mhz * Multiply;
      if (detector_mhz < MinDetectorMhz) $fatal(1, "phase detector at %f MHz", detector_mhz);
      if (vco_mhz < MinVcoMhz || vco_mhz > MaxVcoMhz) $fatal(1, "VCO at %f MHz", vco_mhz);
      vco_half_period <= int'(Microsecond / vco_mhz / 2);
    end
  end

  for (genvar i = 0; i < Outputs; i++) begin : gen_outputs
    localparam int Divide = i == 0 ? FirstDivide : SecondDivide;
    logic clock;
    assign clocks_o[i] = clock;
    initial begin
      clock = 1'b0;
      while (vco_half_period == 0) #(Microsecond);
      forever #(vco_half_period * Divide) clock = !clock;
    end
  end

  initial begin : lock
    int lock_us;
    if (!$value$plusargs("pll_lock_us=%d", lock_us)) lock_us = 0;
    locked_o = 1'b0;
    repeat (lock_us) #(Microsecond);
    locked_o = 1'b1;
  end

endmodule
