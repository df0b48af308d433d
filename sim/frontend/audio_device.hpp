// Plays an AudioBuffer on the default sound device, if there is one.
#pragma once

#include "frontend/audio_buffer.hpp"
#include "frontend/sdl.hpp"

namespace mazerunner {

class AudioDevice {
 public:
  explicit AudioDevice(AudioBuffer& buffer);
  AudioDevice(const AudioDevice&) = delete;
  AudioDevice& operator=(const AudioDevice&) = delete;
  ~AudioDevice();

  [[nodiscard]] bool is_open() const { return device_ != 0; }

 private:
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace mazerunner
