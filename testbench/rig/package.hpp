// Reads art, text and tunes out of the RTL's packages, so that tests keep no copies of them.
#pragma once

#include <string>
#include <vector>

namespace mazerunner {

// The groups of each match of a regular expression, in a file under rtl/.
// Throws std::runtime_error if there is none.
std::vector<std::vector<std::string>> find_in_rtl(const std::string& file,
                                                  const std::string& pattern);

// The value of a `localparam ... name = 123;`.
int rtl_constant(const std::string& file, const std::string& name);

}  // namespace mazerunner
