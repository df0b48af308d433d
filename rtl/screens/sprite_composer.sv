// After each step, fills the sprite table, one slot a clock. Later slots are drawn over earlier ones.
//
//   slot   0            1      2 to 6   7 to 12                13, 14   15, 16    ...   28 to 31
//          rope's end   exit   keys     each monster, its key  marker   players         the ring
//
// That order follows from pieces_pkg. In each clock it takes the piece from the scene, has
// sprite_select_pkg choose its look, and turns its cell and glide into a place on the screen. An
// absent piece keeps its slot, and is marked as not shown. In a triple catch the slots after the
// pieces' are confetti.
module sprite_composer
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
  import video_pkg::*;
  import sprite_art_pkg::*;
  import sprite_select_pkg::*;
  import showcase_pkg::*;
(
    input  logic          clk_i,
    input  logic          rst_i,
    input  logic          start_i,
    input  scene_t        scene_i,
    input  animation_t    animation_i,
    input  showcase_e     showcase_i,
    input  size_e         size_i,       // of the maze whose cells the sprites stand in
    output sprite_write_t write_o,
    output logic          monster_o,    // the piece in hand is one, at `at_o`
    output cell_t         at_o
);

  /* verilator coverage_off */  // runs at elaboration
  function automatic int count_sprites();
    int sprites = 0;
    for (int k = 0; k < Kinds; k++) begin
      sprites += most_of(piece_kind_e'(k)) * (has_two_sprites(piece_kind_e'(k)) ? 2 : 1);
    end
    return sprites;
  endfunction
  /* verilator coverage_on */

  localparam int Sprites = count_sprites();
  localparam int FirstRingSlot = MaxSprites - 2 ** $bits(corner_t);

  if (Sprites > FirstRingSlot) begin : gen_check_sprites
    $error("the pieces of pieces_pkg need more sprites than video_pkg's MaxSprites");
  end

  logic busy_q;
  logic second_q;  // of a piece's two sprites
  sprite_slot_t slot_q;
  piece_t piece_q;

  // ---- The piece

  logic present, ends_kind;
  always_comb begin
    {present, ends_kind, at_o} = '0;
    for (int k = 0; k < Kinds; k++) begin
      if (piece_q.kind == piece_kind_e'(k)) begin
        ends_kind = piece_q.index == piece_index_t'(most_of(piece_kind_e'(k)) - 1);
        for (int i = 0; i < MostOfAKind; i++) begin
          if (piece_q.index == piece_index_t'(i)) begin
            present |= scene_i.playfield.pieces.present[k][i];
            at_o |= scene_i.playfield.pieces.at[k][i];
          end
        end
      end
    end
  end

  assign monster_o = busy_q && piece_q.kind == Monster && present;

  logic is_confetti;
  assign is_confetti = showcase_i == Confetti ||
      (is_catch_of(3, scene_i) && int'(slot_q) >= Sprites);

  // A showcase gives the piece another cell, and decides whether it is seen.
  spot_t where;
  always_comb begin
    unique case (is_confetti ? Confetti : showcase_i)
      Legend:   where = legend_spot(piece_q, second_q, scene_i.settings.mode);
      Lesson:   where = lesson_spot(piece_q, animation_i.frames[7:4], animation_i.frames[3:0]);
      Confetti: where = confetti_spot(slot_q, animation_i.frames);
      default:  where = '{shown: present, at: at_o, glide: glide_of(piece_q, scene_i, animation_i)};
    endcase
  end

  // ---- Its look

  logic in_ring;
  assign in_ring = int'(slot_q) >= FirstRingSlot;

  look_t look;
  always_comb begin
    look = look_of(piece_q, second_q, present, at_o, where.glide, scene_i, animation_i);
    if (is_confetti) begin
      look = confetti_look(slot_q[2:0], where.glide);
    end else if (showcase_i != NoShowcase) begin
      look.figure.shown = where.shown && !in_ring;
      if (showcase_i == Lesson) look.across = After;  // onto the middle of a column of text
    end else if (in_ring) begin
      look = ring_look(look, corner_t'(slot_q), scene_i, animation_i);
    end else if (piece_q.kind == Monster) begin
      look.across = shift_in_crowd(piece_q, at_o, scene_i.playfield.pieces);
    end
  end

  // ---- Its place, in sprite pixels

  // The corner of the sprite that is centred in the corridor of cell 0. A cell's first quarter is
  // its wall, so the corridor's middle is five eighths of the way in.
  function automatic logic [9:0] origin(size_e size, int maze_edge);
    int centre = maze_edge + CellPixels[size] * 5 / 8;
    return 10'((doubles_sprites(size) ? centre / 2 : centre) - SpriteSize / 2);
  endfunction

  logic [9:0] first_left, first_top;
  always_comb begin
    {first_left, first_top} = '0;
    for (int i = 0; i < 4; i++) begin
      if (size_i == size_e'(i)) begin
        // sprite_layer paints each column one place to the right of `left`: see its table.
        first_left = origin(size_e'(i), FirstPixel - SpriteDelay + MazeLeft[i]) - 10'd1;
        first_top  = origin(size_e'(i), MazeTop[i]);
      end
    end
  end

  typedef logic signed [5:0] offset_t;
  localparam offset_t HalfImage = offset_t'(ArtSize / 2);

  // A cell is 16 sprite pixels wide, or 8 in a huge maze.
  function automatic logic [9:0] distance(logic half_cells, column_t index, offset_t glide,
                                          shift_e shift);
    offset_t offset = glide + (shift == Centred ? '0 : shift == Before ? -HalfImage : HalfImage);
    return (half_cells ? {index, 3'b000} : {index[5:0], 4'b0000}) + 10'(offset);
  endfunction

  offset_t ahead, glide;
  logic huge, sideways;
  assign huge     = size_i == Huge;
  assign sideways = is_sideways(look.glide.heading);
  assign ahead    = offset_t'(look.glide.ahead) >>> huge;
  assign glide    = look.glide.heading inside {Right, Down} ? ahead : -ahead;

  logic [9:0] left;
  logic [8:0] top;
  assign left = first_left + distance(huge, where.at.x, sideways ? glide : '0, look.across);
  assign top = 9'(first_top + distance(huge, 7'(where.at.y), sideways ? '0 : glide, look.down));

  sprite_t sprite;
  assign sprite  = '{figure: look.figure, left: left, top: top};
  assign write_o = '{valid: busy_q, slot: slot_q, sprite: sprite};

  // ---- The next sprite. The slots between the last piece's and the ring's repeat the last piece.

  logic first_of_two;
  assign first_of_two = has_two_sprites(piece_q.kind) && !second_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) busy_q <= 1'b0;
    else busy_q <= start_i || (busy_q && slot_q != sprite_slot_t'(MaxSprites - 1));
  end

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      slot_q   <= '0;
      piece_q  <= '{kind: FirstKind, index: '0};
      second_q <= 1'b0;
    end else if (busy_q) begin
      slot_q   <= slot_q + 1'b1;
      second_q <= first_of_two;
      if (int'(slot_q) == FirstRingSlot - 1) begin
        piece_q <= ringed_piece(scene_i, animation_i.last);
      end else if (int'(slot_q) < Sprites - 1 && !first_of_two) begin
        piece_q <= piece_after(piece_q, ends_kind);
      end
    end
  end

endmodule
