// Plays an AudioBuffer on the default sound device, whenever there is one.
#include "desktop/window/audio_device.hpp"

#include <atomic>
#include <string>
#include <thread>

namespace mazerunner {
namespace {

// While a sound server restarts, SDL would take the card itself and so lock the server out.
constexpr int kTriesForTheSameDriver = 5;

SDL_AudioDeviceID open_default_device(AudioBuffer& buffer) {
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
  return SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
}

}  // namespace

struct AudioDevice::Connection {
  void open();
  void close();

  std::shared_ptr<AudioBuffer> buffer;
  std::atomic<SDL_AudioDeviceID> device = 0;
  std::string driver;  // the last that worked
  int tries_for_that_driver = 0;
};

AudioDevice::AudioDevice(std::shared_ptr<AudioBuffer> buffer, std::chrono::milliseconds interval)
    : connection_(std::make_shared<Connection>()) {
  connection_->buffer = std::move(buffer);
  connection_->open();
  std::packaged_task<void()> watch(
      [connection = connection_, interval, closing = closing_.get_future()] {
        while (closing.wait_for(interval) == std::future_status::timeout) {
          if (SDL_GetAudioDeviceStatus(connection->device) == SDL_AUDIO_PLAYING) continue;
          connection->close();
          connection->open();
        }
        connection->close();
      });
  closed_ = watch.get_future();
  std::thread(std::move(watch)).detach();
}

AudioDevice::~AudioDevice() {
  closing_.set_value();
  closed_.wait_for(std::chrono::seconds(2));
}

bool AudioDevice::is_open() const { return connection_->device != 0; }

// SDL chooses a driver and connects to its server only when the subsystem starts.
void AudioDevice::Connection::open() {
  const bool any_driver = tries_for_that_driver == 0;
  if (!any_driver) --tries_for_that_driver;
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  if (any_driver || driver == SDL_GetCurrentAudioDriver()) device = open_default_device(*buffer);
  if (device == 0) {
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return;
  }
  driver = SDL_GetCurrentAudioDriver();
  tries_for_that_driver = kTriesForTheSameDriver;
  buffer->clear();
  SDL_PauseAudioDevice(device, 0);
}

void AudioDevice::Connection::close() {
  if (device == 0) return;
  SDL_CloseAudioDevice(device.exchange(0));
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace mazerunner
