// Visits both players' cells after each move or event, and picks the event that is due next.
module contact_finder
  import game_pkg::*;
(
    input  logic                  clk_i,
    input  logic                  rst_i,
    input  logic                  check_i,
    input  logic [MaxPlayers-1:0] inside_i,
    input  logic                  monster_here_i,  // at the cursor
    input  logic                  key_here_i,
    input  logic                  exit_here_i,
    output logic                  fetch_o,         // bring the cursor to `fetch_player_o`
    output logic                  fetch_player_o,
    output contact_t              contact_o,       // the first flag that is set counts
    output logic                  player_o,        // whom it befalls
    output logic                  busy_o
);

  logic at_player1_q, at_player2_q;

  assign fetch_o        = check_i || at_player1_q;
  assign fetch_player_o = at_player1_q;
  assign busy_o         = at_player1_q || at_player2_q;

  // 3 for eaten, 2 for a key, 1 for the exit.
  function automatic logic [1:0] urgency(logic eaten, logic key, logic exit);
    return eaten ? 2'd3 : key ? 2'd2 : 2'(exit);
  endfunction

  always_ff @(posedge clk_i) begin
    at_player1_q <= check_i && !rst_i;
    at_player2_q <= at_player1_q && !rst_i;

    if (rst_i || check_i) begin
      contact_o <= '0;
    end else if (busy_o && inside_i[at_player2_q]) begin
      if (urgency(monster_here_i, key_here_i, exit_here_i) >
          urgency(contact_o.eaten, contact_o.key, contact_o.exit)) begin
        contact_o <= '{monster_here_i, key_here_i, exit_here_i};
        player_o  <= at_player2_q;
      end
    end
  end

endmodule
