#include "device/emu/emulator.h"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <map>
#include <mutex>

#include <fmt/core.h>

#include "base/error.h"
#include "base/text.h"
#include "device/emu/guarded_memory.h"
#include "device/emu/interface.h"
#include "device/emu/module.h"

namespace temper::emulator {
namespace {

constexpr size_t buffer_alignment = 256;
constexpr size_t buffer_guard_bytes = size_t{1} << 20;

struct EmulatedGraph final : Graph {
  std::function<void(Stream)> launches;
};

class Emulator final : public Device {
 public:
  explicit Emulator(const Target& target) { settings_->info = DeviceInfo::typical(target); }

  const DeviceInfo& info() const override { return settings_->info; }

  // A buffer ends as close to its guard as its alignment allows, and the rest of its pages is poison.
  void* allocate(size_t bytes) override {
    const std::scoped_lock lock(mutex_);
    const size_t available = std::max<int64_t>(0, info().memory_bytes - allocated_bytes_);
    if (bytes > available) {
      throw OutOfDeviceMemory(
          fmt::format("cannot allocate {}: the emulator has {} free", format_bytes(bytes), format_bytes(available)));
    }
    const size_t padded = (std::max<size_t>(bytes, 1) + buffer_alignment - 1) / buffer_alignment * buffer_alignment;
    auto memory = std::make_unique<GuardedMemory>(padded, buffer_guard_bytes);
    const std::span<std::byte> pages = memory->pages();
    std::memset(pages.data(), poison, pages.size());
    allocated_bytes_ += std::ssize(pages);
    return buffers_.emplace(pages.last(padded).data(), std::move(memory)).first->first;
  }

  void release(void* memory) noexcept override {
    const std::scoped_lock lock(mutex_);
    if (const auto buffer = buffers_.extract(memory)) allocated_bytes_ -= std::ssize(buffer.mapped()->pages());
  }

  void fill(void* memory, uint8_t byte, size_t bytes, Stream /*stream*/) override {
    if (bytes != 0) std::memset(memory, byte, bytes);
  }

  void copy(void* to, const void* from, size_t bytes, Stream /*stream*/) override {
    if (bytes != 0) std::memmove(to, from, bytes);
  }

  void upload(void* to, const void* host, size_t bytes, Stream stream) override { copy(to, host, bytes, stream); }
  void download(void* host, const void* from, size_t bytes, Stream stream) override { copy(host, from, bytes, stream); }

  std::unique_ptr<Module> load(std::string_view code) override { return load_module(code, settings_); }

  void encode(void* /*map*/, const TensorMapShape& /*shape*/, void* /*address*/) const override {
    throw DeviceError("the emulator has no tensor maps: they need an NVIDIA GPU of sm_90 or later");
  }

  Stream stream() override { return nullptr; }
  void synchronize(Stream /*stream*/) override {}

  std::unique_ptr<Graph> capture(std::function<void(Stream)> launches) override {
    auto graph = std::make_unique<EmulatedGraph>();
    graph->launches = std::move(launches);
    return graph;
  }

  std::vector<double> time(std::span<Graph* const> graphs) override {
    std::vector<double> microseconds;
    for (Graph* graph : graphs) {
      const auto start = std::chrono::steady_clock::now();
      dynamic_cast<EmulatedGraph&>(*graph).launches(stream());
      const std::chrono::duration<double, std::micro> elapsed = std::chrono::steady_clock::now() - start;
      microseconds.push_back(elapsed.count());
    }
    return microseconds;
  }

  void set_wave_order(WaveOrder order) override { settings_->wave_order = order; }

 private:
  std::shared_ptr<Settings> settings_ = std::make_shared<Settings>();
  std::mutex mutex_;
  std::map<void*, std::unique_ptr<GuardedMemory>> buffers_;
  int64_t allocated_bytes_ = 0;
};

}  // namespace
}  // namespace temper::emulator

std::unique_ptr<temper::Device> temper::open_emulator(const Target& target) {
  return std::make_unique<emulator::Emulator>(target);
}
