// Visits both players' cells after each move or event, and picks the event that is due next.
//
//   Idle       On `check_i`, sends the cursor to player 1.
//   AtPlayer1  Notes what is there, and sends the cursor to player 2.
//   AtPlayer2  Notes what is there, if it is more urgent.
//
// A monster comes before a key, a key before the exit, and player 1 before player 2. A contact that
// has to wait is found again after the first one's frame.
module contact_finder
  import game_pkg::*;
  import scene_pkg::*;
(
    input  logic                  clk_i,
    input  logic                  rst_i,
    input  logic                  check_i,
    input  logic [MaxPlayers-1:0] inside_i,   // the players who are in the maze
    input  contact_t              here_i,     // what a player at the cursor would meet
    output logic [MaxPlayers-1:0] fetch_o,    // bring the cursor to this player
    output contact_t              contact_o,
    output logic                  player_o,   // whom it befalls
    output logic                  busy_o
);

  typedef enum logic [1:0] {Idle, AtPlayer1, AtPlayer2} phase_e;

  phase_e phase_q, phase_d;

  always_comb begin
    unique case (phase_q)
      Idle:      phase_d = check_i ? AtPlayer1 : Idle;
      AtPlayer1: phase_d = AtPlayer2;
      default:   phase_d = Idle;
    endcase
  end

  function automatic logic [1:0] urgency(contact_t contact);
    return contact.eaten ? 2'd3 : contact.key ? 2'd2 : 2'(contact.exit);
  endfunction

  logic player, is_more_urgent;
  assign player         = phase_q == AtPlayer2;
  assign is_more_urgent = phase_q inside {AtPlayer1, AtPlayer2} && inside_i[player] &&
      urgency(here_i) > urgency(contact_o);

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      phase_q   <= Idle;
      contact_o <= '0;
    end else begin
      phase_q <= phase_d;
      if (check_i) contact_o <= '0;
      else if (is_more_urgent) contact_o <= here_i;
    end
  end

  always_ff @(posedge clk_i) if (is_more_urgent) player_o <= player;

  assign fetch_o = {phase_q == AtPlayer1, check_i};
  assign busy_o  = phase_q != Idle;

endmodule
