// The reference model's menus, code entry and level table.
#include "system/reference/model.hpp"

namespace mazerunner::reference {
namespace {

// One up or down within first..last, wrapping round.
template <typename Value>
void turn(Value& value, bool up, int first, int last) {
  const int count = last - first + 1;
  value =
      static_cast<Value>(first + (static_cast<int>(value) - first + (up ? 1 : count - 1)) % count);
}

bool is_vertical(Side side) { return side == Side::Up || side == Side::Down; }

}  // namespace

void Model::work_menus() {
  const unsigned directions = bits(pressed_[0] | pressed_[1]) & 0xF;
  if (directions == 0) return;
  const auto direction = static_cast<Side>(std::countr_zero(directions));

  if (game_.state == State::Menu && is_vertical(direction)) {
    turn(game_.mode, direction == Side::Down, 0, later_edition() ? 3 : 2);
  }
  if (game_.state == State::Options) work_options(direction);
  if (game_.state == State::Level && game_.level == 1) work_code(direction);
}

void Model::work_options(Side direction) {
  if (is_vertical(direction) && !digit_) {
    return turn(row_, direction == Side::Down, first_row(), kCode);
  }
  const bool up = direction == Side::Right;
  switch (row_) {
    case kPlayers: return turn(options_.players, up, 1, 2);
    case kMonsters: return turn(options_.monsters, up, 0, 3);
    case kKeys: return turn(options_.keys, up, 1, 4);
    case kSize: return turn(options_.size, up, 0, game_.mode == Mode::Puzzle ? 3 : 2);
    case kPace: return turn(options_.quick, up, 0, 1);
    default: return work_code(direction);
  }
}

void Model::work_code(Side direction) {
  if (direction == Side::Right) {
    code_chosen_ = true;
    digit_ = digit_ ? *digit_ + 1 : 0;
    if (digit_ == 4) digit_.reset();
  } else if (direction == Side::Left) {
    code_chosen_ = digit_ > 0;
    digit_ = code_chosen_ ? std::optional(*digit_ - 1) : std::nullopt;
  } else if (digit_) {
    const int shift = 12 - 4 * *digit_;
    int value = game_.code >> shift & 0xF;
    turn(value, direction == Side::Up, 0, 15);
    game_.code = (game_.code & ~(0xF << shift)) | value << shift;
  }
}

Model::Setup Model::chosen_setup() const {
  constexpr std::array kLevelKeys{0, 1, 2, 1, 2, 3, 2, 3, 4, 3, 4};
  constexpr std::array kLevelMonsters{0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3};
  if (is_lasso()) return {.monsters = game_.level == 1 ? 1 : game_.level <= 3 ? 2 : 3};
  if (game_.mode == Mode::Single) return options_;
  if (game_.mode == Mode::Puzzle) {
    return {.monsters = 0, .keys = 0, .size = options_.size, .quick = options_.quick};
  }
  return {.monsters = kLevelMonsters.at(game_.level),
          .keys = kLevelKeys.at(game_.level),
          .size = game_.level <= 2 ? Size::Small : Size::Medium};
}

}  // namespace mazerunner::reference
