// Plays an AudioBuffer on the default sound device, if there is one.
#include "frontend/audio_device.hpp"

namespace mazerunner {

AudioDevice::AudioDevice(AudioBuffer& buffer) {
  const QuietDrivers quiet;
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  SDL_AudioSpec wanted{};
  wanted.freq = kSampleRate;
  wanted.format = AUDIO_S16SYS;
  wanted.channels = 1;
  wanted.samples = 512;
  wanted.userdata = &buffer;
  wanted.callback = [](void* source, Uint8* bytes, int size) {
    static_cast<AudioBuffer*>(source)->pull(
        {reinterpret_cast<std::int16_t*>(bytes), size / sizeof(std::int16_t)});
  };
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (is_open()) SDL_PauseAudioDevice(device_, 0);
}

AudioDevice::~AudioDevice() {
  if (is_open()) SDL_CloseAudioDevice(device_);
}

}  // namespace mazerunner
