// The codes that a PS/2 keyboard sends.
#include "view/scan_codes.hpp"

#include <array>

namespace mazerunner {
namespace {

// In the order of SDL's scancodes, which is USB's, from SDL_SCANCODE_A. 0 is for a key with none.
// clang-format off
constexpr auto kCodes = std::to_array<std::uint16_t>({
    0x1C, 0x32, 0x21, 0x23, 0x24, 0x2B, 0x34, 0x33, 0x43, 0x3B, 0x42, 0x4B, 0x3A,  // A to M
    0x31, 0x44, 0x4D, 0x15, 0x2D, 0x1B, 0x2C, 0x3C, 0x2A, 0x1D, 0x22, 0x35, 0x1A,  // N to Z
    0x16, 0x1E, 0x26, 0x25, 0x2E, 0x36, 0x3D, 0x3E, 0x46, 0x45,                    // 1 to 9, and 0
    0x5A, 0x76, 0x66, 0x0D, 0x29,                    // Enter, Esc, Backspace, Tab, Space
    0x4E, 0x55, 0x54, 0x5B, 0x5D, 0x5D,              // - = [ ] and both backslashes
    0x4C, 0x52, 0x0E, 0x41, 0x49, 0x4A, 0x58,        // ; ' ` , . / and Caps Lock
    0x05, 0x06, 0x04, 0x0C, 0x03, 0x0B, 0x83, 0x0A, 0x01, 0x09, 0x78, 0x07,        // F1 to F12
    0, 0x7E, 0,                                      // Print Screen, Scroll Lock, Pause
    0xE070, 0xE06C, 0xE07D, 0xE071, 0xE069, 0xE07A,  // Insert, Home, Page Up, Delete, End, Page Down
    0xE074, 0xE06B, 0xE072, 0xE075,                  // Right, Left, Down, Up
    0x77, 0xE04A, 0x7C, 0x7B, 0x79, 0xE05A,          // the keypad: Num Lock / * - + Enter
    0x69, 0x72, 0x7A, 0x6B, 0x73, 0x74, 0x6C, 0x75, 0x7D, 0x70, 0x71,  // its 1 to 9, 0 and point
});
// clang-format on
static_assert(SDL_SCANCODE_A + kCodes.size() - 1 == SDL_SCANCODE_KP_PERIOD);

// From SDL_SCANCODE_LCTRL: Ctrl, Shift, Alt and the system's key on the left, and on the right.
constexpr auto kModifiers =
    std::to_array<std::uint16_t>({0x14, 0x12, 0x11, 0xE01F, 0xE014, 0x59, 0xE011, 0xE027});

// By the bits of the two pads.
constexpr std::array kKeysOfButtons{
    SDL_SCANCODE_UP,        SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN,  SDL_SCANCODE_LEFT,
    SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_B,     SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN,
    SDL_SCANCODE_W,         SDL_SCANCODE_D,     SDL_SCANCODE_S,     SDL_SCANCODE_A,
    SDL_SCANCODE_Q,         SDL_SCANCODE_F,     SDL_SCANCODE_E,     SDL_SCANCODE_X};

}  // namespace

std::optional<std::uint16_t> scan_code_of(SDL_Scancode key) {
  if (key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI) {
    return kModifiers.at(key - SDL_SCANCODE_LCTRL);
  }
  if (key < SDL_SCANCODE_A || key > SDL_SCANCODE_KP_PERIOD) return std::nullopt;
  const std::uint16_t code = kCodes.at(key - SDL_SCANCODE_A);
  return code != 0 ? std::optional(code) : std::nullopt;
}

std::vector<KeyStroke> strokes_between(const Pads& before, const Pads& after) {
  std::vector<KeyStroke> strokes;
  for (unsigned bit = 0; bit < kKeysOfButtons.size(); ++bit) {
    if ((difference(before, after) >> bit & 1U) == 0) continue;
    strokes.push_back(
        {*scan_code_of(kKeysOfButtons[bit]), (difference(after, {}) >> bit & 1U) != 0});
  }
  return strokes;
}

}  // namespace mazerunner
