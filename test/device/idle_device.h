#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "device/device.h"
#include "space/architecture.h"

namespace temper {

/// Does nothing. A test overrides what it watches.
class IdleDevice : public Device {
 public:
  const DeviceInfo& info() const override { return info_; }
  void* allocate(size_t) override { return nullptr; }
  void release(void*) noexcept override {}
  void fill(void*, uint8_t, size_t, Stream) override {}
  void copy(void*, const void*, size_t, Stream) override {}
  void upload(void*, const void*, size_t, Stream) override {}
  void download(void*, const void*, size_t, Stream) override {}
  std::unique_ptr<Module> load(std::string_view) override { return nullptr; }
  void encode(void*, const TensorMapShape&, void*) const override {}
  Stream stream() override { return nullptr; }
  void synchronize(Stream) override {}
  std::unique_ptr<Graph> capture(std::function<void(Stream)>) override { return nullptr; }
  std::vector<double> time(std::span<Graph* const>) override { return {}; }

 private:
  DeviceInfo info_ = DeviceInfo::typical(Target::parse("gfx90a"));
};

}  // namespace temper
