// The window's layout and its notices.
#include <gmock/gmock.h>

#include "desktop/window/notices.hpp"
#include "desktop/window/text.hpp"
#include "desktop/window/window.hpp"

namespace mazerunner {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(Layout, ScalesByWholeNumbersAndCentres) {
  EXPECT_THAT(lay_out(640, 480, false).picture, FieldsAre(0, 0, 640, 480));
  EXPECT_THAT(lay_out(1400, 1000, false).picture, FieldsAre(60, 20, 1280, 960));
  EXPECT_THAT(lay_out(3000, 959, false).picture, FieldsAre(1180, 239, 640, 480));
}

TEST(Layout, PutsTheInspectorBesideThePicture) {
  const Layout layout = lay_out(1920, 1080, true);
  EXPECT_THAT(layout.picture, FieldsAre(112, 60, 1280, 960));
  EXPECT_THAT(layout.inspector, FieldsAre(1392, 60, 416, 960));
}

TEST(Layout, KeepsTheInspectorOnANarrowScreen) {
  EXPECT_THAT(widen({0, 32, 1280, 960}, 416, {0, 0, 1280, 1024}), FieldsAre(0, 32, 1280, 960));
  EXPECT_THAT(widen({600, 9, 640, 480}, 208, {0, 0, 1280, 720}), FieldsAre(432, 9, 848, 480));
  EXPECT_THAT(lay_out(800, 480, true).inspector, FieldsAre(592, 0, 208, 480));
}

TEST(Notices, AreWrappedInTheFontsOwnLetters) {
  EXPECT_THAT(wrap("no Zo\u00EB\n", 100), ElementsAre("no Zo??"));
  EXPECT_THAT(wrap("aa aa aaaaaaaaa", 40), ElementsAre("aa aa", "aaaaaa", "aaa"));
}

TEST(Notices, StayLongerTheLongerTheyAreAndNeverDouble) {
  Notices notices;
  const std::string warning(100, 'x');
  for (const std::string& text : {warning, warning, std::string("hi")}) notices.add(text, {});
  EXPECT_THAT(notices.showing(Notices::Time(1)), ElementsAre(warning, "hi"));
  EXPECT_THAT(notices.showing(Notices::Time(5)), ElementsAre(warning));
}

}  // namespace
}  // namespace mazerunner
