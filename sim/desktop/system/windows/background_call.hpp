// Makes a call that may block on a thread of its own, so that the caller can wait a little at a
// time.
//
// POSIX has poll() to ask whether a read or write would block. Windows has nothing like it for the
// pipes and consoles that a program is given as its standard streams.
#pragma once

#include <chrono>
#include <condition_variable>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

namespace mazerunner {

template <typename Result>
class BackgroundCall {
 public:
  BackgroundCall() : thread_([inbox = inbox_] { serve(*inbox); }) {}
  BackgroundCall(const BackgroundCall&) = delete;
  BackgroundCall& operator=(const BackgroundCall&) = delete;
  // An idle thread is joined: the program's exit kills other threads, and under wine one that is
  // killed halfway through its own exit leaves a lock held. A call that is under way may never
  // return, so its thread is left to end by itself.
  ~BackgroundCall() {
    {
      const std::lock_guard lock(inbox_->mutex);
      inbox_->closed = true;
      inbox_->changed.notify_one();
    }
    if (is_started() && !ends_within({})) {
      thread_.detach();
    } else {
      thread_.join();
    }
  }

  // From start() until take_result().
  [[nodiscard]] bool is_started() const { return result_.valid(); }

  // `call` may outlive this object, so it must own all that it uses.
  template <typename Call>
  void start(Call call) {
    const std::lock_guard lock(inbox_->mutex);
    inbox_->task = std::packaged_task<Result()>(std::move(call));
    result_ = inbox_->task.get_future();
    inbox_->changed.notify_one();
  }

  [[nodiscard]] bool ends_within(std::chrono::milliseconds time) const {
    return result_.wait_for(time) == std::future_status::ready;
  }

  // Waits for the call, and throws what it threw.
  Result take_result() { return result_.get(); }

 private:
  struct Inbox {
    std::mutex mutex;
    std::condition_variable changed;
    std::packaged_task<Result()> task;
    bool closed = false;
  };

  static void serve(Inbox& inbox) {
    while (true) {
      std::unique_lock lock(inbox.mutex);
      inbox.changed.wait(lock, [&] { return inbox.task.valid() || inbox.closed; });
      if (inbox.closed) return;
      std::packaged_task<Result()> task = std::move(inbox.task);
      lock.unlock();
      task();
    }
  }

  std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
  std::future<Result> result_;
  std::thread thread_;
};

}  // namespace mazerunner
