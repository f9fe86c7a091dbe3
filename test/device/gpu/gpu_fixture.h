#pragma once

#include <gmock/gmock.h>

#include "base/shared_library.h"
#include "device/discovery.h"
#include "environment.h"

namespace temper {

inline std::unique_ptr<Device> open_named(std::string_view name, Context context = Context::primary) {
  return open_device(find_devices(name).at(0), context);
}

/// Calls a function of a stand-in directly.
template <class Result, class... Arguments>
Result call_in(const char* stand_in, const char* name, Arguments... arguments) {
  Result (*function)(Arguments...) = nullptr;
  SharedLibrary::try_open(stand_in).value().bind(function, name);
  return function(arguments...);
}

/// A machine whose only GPUs are those of one stand-in. Each test must give back every handle that it took.
class StandInTest : public testing::Test {
 protected:
  StandInTest(const char* library, const char* variable, const char* other_variable)
      : library_(library), ours_(variable, library), other_(other_variable, "none") {}

  void TearDown() override { EXPECT_EQ(call_in<int>(library_, "stand_in_live_handles"), 0); }

  /// Bytes go up, are partly overwritten, are copied, and come down.
  static void expect_memory_works(Device& device) {
    std::string text = "0123456789";
    auto* first = static_cast<char*>(device.allocate(text.size()));
    void* second = device.allocate(text.size());
    device.upload(first, text.data(), text.size(), device.stream());
    text = "----------";
    device.fill(first + 2, 'x', 3, device.stream());
    device.copy(second, first, text.size(), device.stream());
    device.download(text.data(), second, text.size(), device.stream());
    EXPECT_EQ(text, "01xxx56789");
    for (void* memory : {static_cast<void*>(first), second, device.allocate(0)}) device.release(memory);
    EXPECT_THAT([&] { device.allocate(size_t{1} << 40); }, throws<OutOfDeviceMemory>("cannot allocate 1 TiB"));
  }

 private:
  const char* library_;
  ScopedVariable ours_;
  ScopedVariable other_;
};

}  // namespace temper
