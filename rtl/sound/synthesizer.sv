// Plays one tune at a time with two square waves, as a density of pulses on one pin.
module synthesizer
  import tunes_pkg::*;
(
    input  logic  clk_i,
    input  logic  rst_i,
    input  logic  frame_i,
    input  logic  play_i,     // with `frame_i`; cuts off what was playing
    input  tune_e tune_i,
    output logic  playing_o,
    output logic  audio_o
);

  localparam logic [7:0] Silence = 8'(NotesPerPage - 1);  // the first tune is shorter than that

  note_t notes[256];
  initial begin
    automatic int address = 0;
    for (int i = 0; i < 256; i++) notes[i] = '0;
    for (int i = 0; i < WrittenNotes; i++) begin
      notes[address] = compile_note(Written[i]);
      address = Written[i] == Fine ? (address / NotesPerPage + 1) * NotesPerPage : address + 1;
    end
  end

  logic [7:0] address_q;
  logic [4:0] age_q;  // of the note, counting its first frame as 1
  note_t note_q;

  always_ff @(posedge clk_i) begin
    note_q <= notes[address_q];
    if (rst_i) begin
      address_q <= Silence;
      age_q     <= 5'd1;
    end else if (frame_i) begin
      if (play_i) address_q <= {tune_i, 4'd0};
      else if (age_q == note_q.frames && playing_o) address_q <= address_q + 1'b1;
      age_q <= play_i || age_q == note_q.frames ? 5'd1 : age_q + 1'b1;
    end
  end

  assign playing_o = note_q.frames != '0;

  logic [1:0] quarter_q;
  logic lead, bass, silent;
  assign silent = rst_i || !playing_o;

  square_voice u_lead (
      .clk_i,
      .rst_i        (silent),
      .step_i       (1'b1),
      .half_period_i(note_q.lead),
      .wave_o       (lead)
  );

  square_voice u_bass (
      .clk_i,
      .rst_i        (silent),
      .step_i       (quarter_q == '0),
      .half_period_i(note_q.bass),
      .wave_o       (bass)
  );

  // The lead fades like a plucked string. The carry of a running sum has the density of the level.
  logic [3:0] sum_q;

  always_ff @(posedge clk_i) begin
    if (silent) begin
      quarter_q        <= '0;
      {audio_o, sum_q} <= '0;
    end else begin
      automatic logic [3:0] level = (lead ? 4'd8 - 4'(age_q[4:2]) : '0) + (bass ? 4'd4 : '0);
      quarter_q        <= quarter_q + 1'b1;
      {audio_o, sum_q} <= 5'(sum_q) + 5'(level);
    end
  end

endmodule
