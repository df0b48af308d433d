// A cell's square begins with its left and top walls, a quarter of it thick. The chalk and the
// sprites are centred in the corridor that is left.
#include "lib/maze_view.hpp"

#include <map>

#include "rtl_written.hpp"

namespace mazerunner {
namespace {

constexpr Rgb12 kBlack = 0x000;
constexpr Rgb12 kWhite = 0xFFF;
constexpr int kArtSize = 12;

char pen_of(int image, int x, int y) {
  return written::kArtSheet.at(image / 4 * kArtSize + y)[image % 4 * (kArtSize + 2) + x];
}

template <typename Test>
Grid sides_where(Extent extent, Test test) {
  Grid grid;
  for (const Cell cell : extent.all_cells()) {
    Sides sides = 0;
    for (const Side side : kSides) sides |= test(cell, side) ? only(side) : 0;
    grid.set(cell, sides);
  }
  return grid;
}

}  // namespace

Art Art::named(const std::string& name) {
  return {written::kImageNumbers.at(name), name.ends_with("Images") ? 2 : 1,
          name == "RingImages" || name == "SmallKey"};
}

MazeView::MazeView(const Picture& picture, const GameState& game)
    : picture_(picture),
      extent_(extent_of(game)),
      cell_pixels_(std::min(32, 608 / game.cols)),
      corner_(game.cols == extent_of(Size::Small).cols ? Pixel{124, 108} : Pixel{12, 28}) {
  if (game.cols == extent_of(Size::Huge).cols && game.players[0]) ringed_ = game.players[0]->at;
}

bool MazeView::is_under_ring(Cell cell) const {
  return ringed_ && std::abs(cell.x - ringed_->x) <= 2 && std::abs(cell.y - ringed_->y) <= 2;
}

Rgb12 MazeView::at(Cell cell, int across, int down) const {
  return picture_.at(corner_.x + (16 * cell.x + across) * cell_pixels_ / 16,
                     corner_.y + (16 * cell.y + down) * cell_pixels_ / 16);
}

Rgb12 MazeView::on_wall(Cell cell, Side side, int along) const {
  const int depth = side == Side::Up || side == Side::Left ? 1 : 17;
  return side == Side::Up || side == Side::Down ? at(cell, along, depth) : at(cell, depth, along);
}

bool MazeView::is_chalk(Rgb12 colour) const { return colour != kBlack && colour != wall_colour(); }

Grid MazeView::open_sides() const {
  return sides_where(extent_, [this](Cell cell, Side side) {
    return on_wall(cell, side, 6) != wall_colour() || on_wall(cell, side, 15) != wall_colour();
  });
}

Grid MazeView::chalked_sides() const {
  return sides_where(extent_,
                     [this](Cell cell, Side side) { return is_chalk(on_wall(cell, side, 10)); });
}

Sides MazeView::chalk_within(Cell cell) const {
  return static_cast<Sides>(is_chalk(at(cell, 10, 6)) | is_chalk(at(cell, 14, 10)) << 1 |
                            is_chalk(at(cell, 10, 14)) << 2 | is_chalk(at(cell, 6, 10)) << 3);
}

bool MazeView::margins_are_black() const {
  constexpr int kStatusBarBottom = 24;
  constexpr int kBottomLineTop = 456;
  const Pixel end{corner_.x + extent_.cols * cell_pixels_ + cell_pixels_ / 4,
                  corner_.y + extent_.rows * cell_pixels_ + cell_pixels_ / 4};
  for (int y = kStatusBarBottom; y < kBottomLineTop; ++y) {
    for (int x = 0; x < Picture::kWidth; ++x) {
      const bool inside = x >= corner_.x && x < end.x && y >= corner_.y && y < end.y;
      if (inside || picture_.at(x, y) == kBlack) continue;
      const Cell beyond{(x - corner_.x) / cell_pixels_, (y - corner_.y) / cell_pixels_};
      if (!is_under_ring(beyond)) return false;
    }
  }
  return true;
}

// Each pen must have one colour, and the main one must not go on outside the shape.
std::optional<Rgb12> MazeView::match(const Art& art, int number, Pixel middle, bool mirrored,
                                     bool upside_down) const {
  const int scale = cell_pixels_ == 32 ? 2 : 1;
  const int size = kArtSize * scale;
  const Pixel corner{middle.x - size / 2, middle.y - size / 2};
  if (corner.x < 0 || corner.x + size > Picture::kWidth) return std::nullopt;
  if (corner.y < 0 || corner.y + size > Picture::kHeight) return std::nullopt;

  std::map<char, Rgb12> inks{{'o', kWhite}};
  for (const bool checking_gaps : {false, true}) {
    for (int i = 0; i < size * size; ++i) {
      const Pixel p{i % size, i / size};
      const char pen = pen_of(art.first + number, (mirrored ? size - 1 - p.x : p.x) / scale,
                              (upside_down ? size - 1 - p.y : p.y) / scale);
      const Rgb12 colour = picture_.at(corner.x + p.x, corner.y + p.y);
      if ((pen == '.') != checking_gaps) continue;
      if (checking_gaps ? colour == inks['#'] && colour != kWhite && !art.overlaps
                        : colour == kBlack || inks.emplace(pen, colour).first->second != colour) {
        return std::nullopt;
      }
    }
  }
  if (inks.contains('+') && inks['+'] == inks['#']) return std::nullopt;
  return inks['#'];
}

std::optional<Sighting> MazeView::find(Art art, Cell cell, int reach) const {
  for (int distance = -reach; distance <= reach; ++distance) {
    for (const Pixel offset : {Pixel{distance, 0}, Pixel{0, distance}}) {
      if (const auto sighting = find_at(art, cell, offset)) return sighting;
    }
  }
  return std::nullopt;
}

std::optional<Sighting> MazeView::find_at(Art art, Cell cell, Pixel offset) const {
  const Pixel middle{corner_.x + (8 * cell.x + 5) * cell_pixels_ / 8 + offset.x,
                     corner_.y + (8 * cell.y + 5) * cell_pixels_ / 8 + offset.y};
  for (int variant = 0; variant < 4 * art.count; ++variant) {
    const int image = variant % art.count;
    const bool mirrored = (variant / art.count & 1) != 0;
    const bool upside_down = (variant / art.count & 2) != 0;
    if (const auto colour = match(art, image, middle, mirrored, upside_down)) {
      return Sighting{image, mirrored, upside_down, offset, *colour};
    }
  }
  return std::nullopt;
}

bool MazeView::is_ringed(Cell cell) const {
  const int half = cell_pixels_ == 32 ? kArtSize : kArtSize / 2;
  for (const int x : {-half, half}) {
    for (const int y : {-half, half}) {
      const auto quarter = find_at(Art::named("RingImages"), cell, {x, y});
      if (!quarter || quarter->mirrored != (x > 0) || quarter->upside_down != (y > 0)) return false;
    }
  }
  return true;
}

}  // namespace mazerunner
