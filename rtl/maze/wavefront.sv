// A breadth-first search, which notes in each cell of the maze the sides that lead nearer to where it
// began. It walks with the cursor, and its map is read at the cursor's address.
//
// It keeps no distances. On a grid, neighbours are never equally far, so when a cell's turn comes
// the nearer ones are those that have had theirs. For each cell:
//
//   Idle    Waits for the next frame.
//   Pop     Reads the queue, unless it is empty.
//   Fetch   The cursor jumps to the queue's first cell.
//   Arrive  Notes that cell's open sides.
//   Look    Peeks through the next of them. If none is left, writes the cell's entry in the map.
//   Visit   Queues the neighbour if it is new, and notes the side if the neighbour is finished.
module wavefront
  import maze_pkg::*;
#(
    parameter size_e Size = Medium
) (
    input  logic            clk_i,
    input  logic            clear_i,
    input  logic            wipe_i,     // the cell at `address_i`; each cell, after `clear_i`
    input  logic            start_i,    // from `address_i`, once the last search is over
    input  logic            frame_i,    // do one frame's cells
    input  logic            read_i,     // keep it high while `busy_o` is
    input  cell_t           address_i,  // the cell that the cursor is reading
    input  sides_t          ways_i,
    output cursor_request_t request_o,
    output sides_t          nearer_o,   // of the cell that was read
    output logic            busy_o
);

  localparam int CellsAFrame = 64;
  localparam int Cells = MazeColumns[Size] * MazeRows[Size];
  localparam int XBits = $clog2(MazeColumns[Size]);
  localparam int YBits = $clog2(MazeRows[Size]);

  if (Cells > 4 * CellsAFrame) begin : gen_check_size
    $error("wavefront: a search of this size would take more than four frames");
  end

  typedef struct packed {
    logic [XBits-1:0] x;
    logic [YBits-1:0] y;
  } place_t;

  // Every search visits every cell, so its marks are simply the opposite of the last one's.
  typedef struct packed {
    logic   queued;
    logic   finished;
    sides_t nearer;
  } entry_t;

  typedef enum logic [2:0] {Idle, Pop, Fetch, Arrive, Look, Visit} phase_e;

  phase_e phase_q, phase_d;
  logic mark_q;  // what `queued` and `finished` are set to in this search
  logic [$clog2(Cells)-1:0] head_q, tail_q;
  sides_t unseen_q, nearer_q;
  entry_t entry;
  place_t place, next;
  assign place = '{x: XBits'(address_i.x), y: YBits'(address_i.y)};

  side_e side;
  logic pushes, cell_ends, frame_ends;
  assign side       = first_side(unseen_q);
  assign pushes     = start_i || (phase_q == Visit && entry.queued != mark_q);
  assign cell_ends  = phase_q == Look && unseen_q == '0;
  assign frame_ends = head_q[$clog2(CellsAFrame)-1:0] == '0;

  always_comb begin
    unique case (phase_q)
      Pop:           phase_d = head_q == tail_q ? Idle : Fetch;
      Fetch:         phase_d = Arrive;
      Arrive, Visit: phase_d = Look;
      Look:          phase_d = !cell_ends ? Visit : frame_ends ? Idle : Pop;
      default:       phase_d = frame_i ? Pop : Idle;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      phase_q <= Idle;
      mark_q  <= 1'b0;
      head_q  <= '0;
      tail_q  <= '0;
    end else begin
      phase_q <= phase_d;
      if (phase_q == Fetch) head_q <= head_q + 1'b1;
      if (pushes) tail_q <= tail_q + 1'b1;
      if (start_i) mark_q <= !mark_q;
    end
  end

  always_ff @(posedge clk_i) begin
    if (phase_q == Arrive) begin
      unseen_q <= ways_i;
      nearer_q <= '0;
    end else if (phase_q == Visit) begin
      unseen_q <= unseen_q & ~only(side);
      if (entry.finished == mark_q) nearer_q <= nearer_q | only(side);
    end
  end

  // A search's first cell and a visited neighbour are written as queued, and a cell whose turn ends
  // as finished. A wiped cell gets both marks, as if the last search had done it.
  entry_t written;
  assign written = '{
          queued: mark_q ^ start_i,
          finished: mark_q ^ (phase_q == Visit),
          nearer: nearer_q
      };

  wavefront_ram #(
      .AddressBits($bits(place_t)),
      .Width      ($bits(entry_t))
  ) u_map (
      .clk_i,
      .write_i   (pushes || cell_ends || wipe_i),
      .write_at_i(place),
      .word_i    (written),
      .read_i,
      .read_at_i (place),
      .word_o    (entry)
  );

  wavefront_ram #(
      .AddressBits($bits(head_q)),
      .Width      ($bits(place_t))
  ) u_queue (
      .clk_i,
      .write_i   (pushes),
      .write_at_i(tail_q),
      .word_i    (place),
      .read_i    (phase_q == Pop),
      .read_at_i (head_q),
      .word_o    (next)
  );

  always_comb begin
    request_o = '0;
    if (phase_q == Fetch) request_o = jump_to('{x: 7'(next.x), y: 6'(next.y)});
    if (phase_q == Visit || (phase_q == Look && !cell_ends)) begin
      request_o = at_side(Peek, side, NoLayer);
    end
  end

  assign nearer_o = entry.nearer;
  assign busy_o   = phase_q != Idle;

  always_ff @(posedge clk_i) begin
    if (!clear_i && start_i) contract_last_search_is_over : assert (head_q == tail_q);
    if (!clear_i && busy_o) contract_map_is_read : assert (read_i);
  end

  logic unused_fields;  // a small maze needs only the low bits
  assign unused_fields = ^address_i;

endmodule
