// Encodes one DVI lane: a byte in the picture, or two control bits outside it, into ten bits.
module tmds_encoder (
    input  logic       clk_i,      // pixel clock
    input  logic       visible_i,  // low also clears the running disparity, so there is no reset
    input  logic [7:0] data_i,
    input  logic [1:0] control_i,  // {C1, C0}
    output logic [9:0] symbol_o    // two clocks later; bit 0 is sent first
);

  function automatic logic [3:0] count_ones(logic [7:0] bits);
    count_ones = '0;
    for (int i = 0; i < 8; i++) count_ones += 4'(bits[i]);
  endfunction

  // Chains the bits by XOR or XNOR, whichever gives fewer transitions. Bit 8 is set for XOR.
  function automatic logic [8:0] minimise_transitions(logic [7:0] data);
    logic       by_xnor;
    logic [8:0] chained;
    by_xnor = count_ones(data) > 4 || (count_ones(data) == 4 && !data[0]);
    chained[0] = data[0];
    for (int i = 1; i < 8; i++) chained[i] = chained[i-1] ^ data[i] ^ by_xnor;
    chained[8] = !by_xnor;
    return chained;
  endfunction

  function automatic logic [9:0] control_token(logic [1:0] control);
    unique case (control)
      2'b00: return 10'b1101010100;
      2'b01: return 10'b0010101011;
      2'b10: return 10'b0101010100;
      2'b11: return 10'b1010101011;
    endcase
  endfunction

  logic       visible_q;
  logic [1:0] control_q;
  logic [8:0] chained_q;

  always_ff @(posedge clk_i) begin
    visible_q <= visible_i;
    control_q <= control_i;
    chained_q <= minimise_transitions(data_i);
  end

  // Disparities are ones minus zeros. They are always even, so these hold half of them.
  logic signed [3:0] running_q;  // of all that has been sent since the last blanking
  logic signed [3:0] of_byte;    // of chained_q[7:0]
  logic signed [3:0] of_symbol;
  logic              invert;

  always_comb begin
    of_byte = count_ones(chained_q[7:0]) - 4'd4;
    if (running_q == 0 || of_byte == 0) invert = !chained_q[8];
    else invert = (running_q < 0) == (of_byte < 0);
    of_symbol = (invert ? -of_byte : of_byte) + 4'(invert) + 4'(chained_q[8]) - 4'd1;
  end

  always_ff @(posedge clk_i) begin
    if (visible_q) begin
      symbol_o  <= {invert, chained_q[8], chained_q[7:0] ^ {8{invert}}};
      running_q <= running_q + of_symbol;
    end else begin
      symbol_o  <= control_token(control_q);
      running_q <= '0;
    end
  end

endmodule
