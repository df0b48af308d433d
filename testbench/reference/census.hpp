// Counts the transitions and corner cases that a run reaches, so that a bench can insist on them.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/console.hpp"

namespace mazerunner {

class Census {
 public:
  // Call after every frame. A new console may follow at any time.
  void watch(const Console& console, const Pads& pads);

  std::uint64_t frames() const { return frames_; }
  // A transition is named like "play > eaten"; census.cpp names the corner cases.
  std::uint64_t count(std::string_view what) const;
  std::vector<std::string_view> never_reached(std::span<const std::string_view> wanted) const;
  std::string report() const;

 private:
  static constexpr std::size_t kStates = 16;

  void note(bool happened, std::string_view what);
  void watch_event(const GameState& now);
  void watch_lasso(const Console& console);
  void watch_catch(const GameState& now);
  void watch_end_of_event(const GameState& now, Buttons pressed);
  std::map<std::string, std::uint64_t, std::less<>> all_counts() const;

  GameState before_;
  int chalked_ = 0;  // cells of Lasso's line
  Pads held_{};
  Buttons pressed_in_events_ = Buttons::None;
  std::uint64_t frames_ = 0;
  int longest_step_ = 0;
  std::array<std::array<std::uint64_t, kStates>, kStates> transitions_{};
  std::array<std::uint64_t, 11> periods_{};
  std::map<std::string_view, std::uint64_t> cases_;
};

}  // namespace mazerunner
