// Runs a session as fast as it will go, with a progress line if someone is watching.
#pragma once

#include "app/session.hpp"
#include "frontend/title.hpp"

namespace mazerunner {

FrameCounts run_headless(Session& session, const Options& options, const StopFlag& stop);

}  // namespace mazerunner
