// Counts the transitions and corner cases that a run reaches, so that a bench can insist on them.
#pragma once

#include <cstdint>
#include <map>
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
  std::uint64_t count(const std::string& what) const;
  std::vector<std::string> never_reached(std::vector<std::string> wanted) const;
  std::string report() const;

 private:
  void note(bool happened, std::string_view what);
  void watch_event(const GameState& now);
  void watch_lasso(const Console& console);
  void watch_catch(const GameState& now);
  void watch_end_of_event(const GameState& now, Buttons pressed);

  GameState before_;
  int chalked_ = 0;  // cells of Lasso's line
  Pads held_{};
  Buttons pressed_in_events_ = Buttons::None;
  std::uint64_t frames_ = 0;
  int longest_step_ = 0;
  std::map<std::string, std::uint64_t> counts_;
};

}  // namespace mazerunner
