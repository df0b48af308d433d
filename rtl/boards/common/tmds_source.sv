// What a board sends on its three TMDS data lanes: DVI, or HDMI with the sound.
module tmds_source
  import pins_pkg::*;
#(
    parameter bit Hdmi = 1'b0
) (
    input  logic            clk_i,     // pixel clock; exactly 25.2 MHz for HDMI
    input  logic            rst_i,     // asynchronous
    input  logic            audio_i,   // asynchronous
    input  vga_t            vga_i,
    output logic [2:0][9:0] symbols_o  // blue, green and red from lane 0
);

  if (Hdmi) begin : gen_hdmi
    logic rst, sample_valid;
    logic [15:0] sample;

    synchronizer #(.PowerUp(1'b1)) u_reset (.clk_i, .async_i(rst_i), .sync_o(rst));

    audio_sampler #(
        .Period(hdmi_pkg::PixelsPerSample)
    ) u_sampler (
        .clk_i,
        .rst_i   (rst),
        .audio_i,
        .valid_o (sample_valid),
        .sample_o(sample)
    );

    hdmi_encoder u_encoder (
        .clk_i,
        .rst_i         (rst),
        .vga_i,
        .sample_valid_i(sample_valid),
        .sample_i      (sample),
        .symbols_o
    );
  end else begin : gen_dvi
    dvi_encoder u_encoder (.clk_i, .vga_i, .symbols_o);
  end

  logic unused_fields;  // DVI needs neither
  assign unused_fields = ^{rst_i, audio_i};

endmodule
