// What tests need of the machine, and changes to its environment that last for one test.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

#include <gmock/gmock.h>

#include "base/process.h"

/// Ends a test that needs a run-time compiler or a vendor's library: a skip for users, and a failure in CI.
#define TEMPER_SKIP_WITHOUT_COMPILER(reason)                                 \
  do {                                                                       \
    if (temper::environment("TEMPER_REQUIRE_COMPILERS")) FAIL() << (reason); \
    GTEST_SKIP() << (reason);                                                \
  } while (false)

namespace temper {

/// Matches a function that throws this, with these words in its message.
template <class Exception>
auto throws(const std::string& words) {
  return testing::ThrowsMessage<Exception>(testing::HasSubstr(words));
}

/// Sets a variable while it lives. Temper takes an empty one for unset.
class ScopedVariable {
 public:
  ScopedVariable(const char* name, const std::string& value) : name_(name), previous_(environment(name)) {
    setenv(name, value.c_str(), 1);
  }
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;
  ~ScopedVariable() { previous_ ? setenv(name_, previous_->c_str(), 1) : unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> previous_;
};

}  // namespace temper
