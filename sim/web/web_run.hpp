// One power-up of the game in a page: played, replayed, or mirrored from a board.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

#include "formats/recording.hpp"
#include "link/pad_queue.hpp"
#include "session/maze_url.hpp"
#include "session/pause_request.hpp"
#include "session/scope.hpp"
#include "session/score_keeping.hpp"
#include "session/session.hpp"
#include "web/played_games.hpp"
#include "web/polled_board.hpp"
#include "web/taps.hpp"

namespace mazerunner {

// How the last game stands to the score in the link.
enum class Challenge { None, Open, Beaten, OtherGame };

constexpr std::string_view name(Challenge challenge) {
  constexpr std::array kNames{"none", "open", "beaten", "other_game"};
  return kNames.at(static_cast<std::size_t>(challenge));
}

class WebRun {
 public:
  struct Start {
    std::uint32_t seed = 0;
    std::string link;  // see MazeUrl
    std::string replay_name;
    std::string replay;     // counts if it has a name
    bool on_board = false;  // with a replay, that is the check
  };

  // Throws BadInput for a bad link or replay, of which it reads all.
  explicit WebRun(const Start& start);

  void hold(const Pads& pads) { pads_.hold(pads); }
  void tap(Tap tap);
  void pause() { pause_.ask(); }
  void pause_or_resume() { pause_.ask_or_resume(); }

  // Returns false if it must wait for the board, or the check is over.
  bool run_frame(Raster raster);
  void draw_last_frame() { console_->draw_last_frame(); }
  // From `win` or `lose`, goes through the menus and starts that game's first maze again, all at
  // once and undrawn. Anywhere else, and on a board, it does nothing.
  void try_again();
  // Returns false at the oldest frame that is kept.
  bool rewind();

  // Scores from elsewhere, which go into the flash. A board has its own, and takes none.
  void add_scores(const BestScores& scores);
  // Whether the chip's best scores are the user's own.
  [[nodiscard]] bool keeps_scores() const { return !replay_ && !board_; }

  // It records from the next frame on.
  void set_scope_open(bool open);
  [[nodiscard]] const Scope* scope() const { return scope_.get(); }

  [[nodiscard]] const Console& console() const { return *console_; }
  [[nodiscard]] PolledBoard* board() const { return board_.get(); }
  [[nodiscard]] std::uint32_t replay_frames() const { return replay_frames_; }
  [[nodiscard]] bool is_replaying() const { return replay_ && !script_.is_over(); }
  // The user's own run stands on the title, no button is down, and nobody is looking inside.
  [[nodiscard]] bool is_idle() const;
  [[nodiscard]] const std::string& warning() const { return warning_; }

  // The game on the screen was rewound. This lasts through its `win` or `lose`.
  [[nodiscard]] bool is_unranked() const { return session_->is_unranked(); }
  [[nodiscard]] std::optional<int> score_to_beat() const { return url_.score; }
  [[nodiscard]] Challenge challenge() const;
  // On the last screen of the link's own game, its score, unless it was rewound. Else 0.
  [[nodiscard]] int score_in_links_maze() const;

  [[nodiscard]] std::string recording() const { return recording_.text(); }
  // Of the last game that was begun, with its score if that was earned. Empty before there is one.
  [[nodiscard]] std::string maze_url() const;

 private:
  void open_replay(const Start& start);
  Pads live_pads();
  bool run_frame_with(const Pads& live, Raster raster);
  [[nodiscard]] bool is_game_over() const;
  [[nodiscard]] bool has_ended_links_maze() const;
  void load_new_scores();
  void follow_game();

  PowerUp power_up_;
  MazeUrl url_;
  std::stringbuf replay_text_;
  std::optional<ReplayReader> replay_;
  std::uint32_t replay_frames_ = 0;
  std::string warning_;
  InputScript script_;

  PinRecorder* recorder_ = nullptr;  // the console owns it
  std::unique_ptr<Console> console_;
  std::unique_ptr<PolledBoard> board_;
  std::optional<Session> session_;
  std::unique_ptr<Scope> scope_;

  PadQueue pads_;
  Pads last_pads_{};  // that the chip saw
  PauseRequest pause_;
  bool waiting_ = false;  // for the board, in this frame
  std::optional<BestScores> new_scores_;
  Recording recording_{power_up_};
  PlayedGames games_;
  Scope::Transition last_transition_;
};

}  // namespace mazerunner
