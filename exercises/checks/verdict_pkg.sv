// How the course's testbenches end: with one line, which `./run course check` shows.
package verdict_pkg;

  bit has_ended = 0;  // a simulator runs on to the end of the moment in which it is told to finish

  function automatic void wrong(string words);
    if (!has_ended) $display("%s", words);
    has_ended = 1;
    $finish;
  endfunction

  function automatic void all_right();
    if (!has_ended) $display("right");
    $finish;
  endfunction

  function automatic string side_name(int side);
    case (side)
      0: return "top";
      1: return "right";
      2: return "bottom";
      default: return "left";
    endcase
  endfunction

endpackage
