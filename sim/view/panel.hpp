// The drawing of the lab board, under the monitor. It has only the rows that the design needs:
//
//   the board's name                                              hints
//   digits                     buttons, each with its key and its port
//   LEDs                                          number 0 on the right
//   switches                                      likewise
//   terminal
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "view/canvas.hpp"
#include "view/lab_board.hpp"

namespace mazerunner {

class Panel {
 public:
  static constexpr int kWidth = 640;
  static constexpr Colour kBackground = 0x12352F;

  // Something that the mouse can press.
  struct Part {
    enum class Kind { Button, Reset, Switch, Led, Terminal };

    Kind kind;
    int number;  // a button's is its bit in the two pads
    Area area;
    std::string port;
  };

  struct Hand {
    Controls controls;
    bool is_typing = false;       // into the terminal
    bool gives_mouse = false;     // to the design
    std::optional<Spot> pointer;  // the port under it is named in full
  };

  explicit Panel(Wiring wiring);

  // 0 if the design has nothing to show here.
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] const Part* part_at(Spot spot) const;

  void take(const BoardFrame& frame);
  const Canvas& draw(const Hand& hand, int scale);

 private:
  void lay_out_buttons(float& top);
  void lay_out_row(Part::Kind kind, const std::vector<std::string>& ports, float& top);
  void print(char byte);
  [[nodiscard]] Canvas unchanging_parts(int scale) const;
  void label_row(Canvas& canvas, Part::Kind kind, float below) const;
  [[nodiscard]] std::string hint(const Hand& hand) const;
  void draw_terminal(const Area& area, bool is_typing);

  Wiring wiring_;
  std::vector<Part> parts_;
  Area display_;
  int height_ = 0;

  BoardFrame frame_;
  std::deque<std::string> terminal_{""};  // its last lines
  bool has_returned_ = false;             // to the start of the line
  bool is_in_escape_ = false;
  Canvas background_;
  Canvas canvas_;
};

}  // namespace mazerunner
