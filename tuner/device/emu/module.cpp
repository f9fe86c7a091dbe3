#include "device/emu/module.h"

#include <algorithm>
#include <map>
#include <mutex>

#include <fmt/core.h>

#include "base/error.h"
#include "base/text.h"
#include "device/emu/scheduler.h"
#include "device/emu/shared_object.h"

namespace temper::emulator {
namespace {

constexpr int64_t max_block_threads = 1024;
constexpr int64_t max_threads_on_an_axis = (int64_t{1} << 32) - 1;

/// What the kernels of a module share.
struct Program {
  SharedObject code;
  std::shared_ptr<const Settings> settings;
  std::mutex mutex;  // the code has one context, so one launch runs at a time
};

class EmulatedFunction final : public Function {
 public:
  EmulatedFunction(Program& program, const std::string& name)
      : program_(program), name_(name), entry_(program.code.entry(name)) {}

  Occupancy prepare(const LaunchShape& shape) override {
    require_block_fits(shape);
    return {.blocks_per_unit = 1, .resident_blocks = program_.settings->info.compute_units};
  }

  void launch(const LaunchShape& shape, const KernelArguments& arguments, Stream /*stream*/) override {
    require_block_fits(shape);
    require_grid_fits(shape);
    require_matching(arguments);

    const std::scoped_lock lock(program_.mutex);
    const std::span<unsigned char> lds = program_.code.lds(entry_);
    const auto beyond = std::span(entry_.dynamic_lds(), dynamic_lds_capacity).subspan(shape.lds_bytes);
    std::ranges::fill(beyond, poison);

    Scheduler scheduler(entry_, arguments.pointers.data(), shape, target().wave_size, program_.settings->wave_order);
    for (unsigned z = 0; z < shape.grid[2]; ++z) {
      for (unsigned y = 0; y < shape.grid[1]; ++y) {
        for (unsigned x = 0; x < shape.grid[0]; ++x) {
          std::fill(lds.data(), beyond.data(), poison);
          std::fill(std::to_address(beyond.end()), std::to_address(lds.end()), poison);
          scheduler.run_block({x, y, z});
        }
      }
    }
    if (beyond.front() != poison || !std::equal(beyond.begin() + 1, beyond.end(), beyond.begin())) {
      fail(fmt::format("wrote past its {} bytes of dynamic LDS", shape.lds_bytes));
    }
  }

 private:
  const Target& target() const { return program_.settings->info.target; }

  [[noreturn]] void fail(const std::string& cause) const {
    throw DeviceError(fmt::format("kernel {} {}", quote(name_), cause));
  }

  void require_block_fits(const LaunchShape& shape) const {
    const auto fits = [](int64_t threads) { return threads >= 1 && threads <= max_block_threads; };
    if (!std::ranges::all_of(shape.block, fits) || !fits(volume(shape.block))) {
      fail(fmt::format("has a block of {} x {} x {} threads, and a block holds 1 to {}", shape.block[0], shape.block[1],
                       shape.block[2], max_block_threads));
    }
    if (shape.lds_bytes < 0 || shape.lds_bytes > target().lds_bytes) {
      fail(fmt::format("asks for {} bytes of LDS, and {} has {}", shape.lds_bytes, target().arch, target().lds_bytes));
    }
    if (volume(shape.cluster) != 1) fail(fmt::format("asks for clusters, and {} has none", target().arch));
  }

  void require_grid_fits(const LaunchShape& shape) const {
    for (size_t axis = 0; axis < shape.grid.size(); ++axis) {
      const int64_t limit = max_threads_on_an_axis / shape.block[axis];
      if (shape.grid[axis] < 1 || shape.grid[axis] > limit) {
        fail(fmt::format("has {} blocks along {}, and a grid holds 1 to {}", shape.grid[axis], "xyz"[axis], limit));
      }
    }
  }

  void require_matching(const KernelArguments& arguments) const {
    if (std::ssize(arguments.sizes) != entry_.argument_count) {
      fail(fmt::format("takes {}, but the launch passes {}", counted(entry_.argument_count, "argument"),
                       arguments.sizes.size()));
    }
    for (int i = 0; i < entry_.argument_count; ++i) {
      if (arguments.sizes[i] != static_cast<size_t>(entry_.argument_sizes[i])) {
        fail(fmt::format("takes {} bytes as argument {}, but the launch passes {}", entry_.argument_sizes[i], i + 1,
                         arguments.sizes[i]));
      }
    }
  }

  Program& program_;
  std::string name_;
  const Entry& entry_;
};

class EmulatedModule final : public Module {
 public:
  EmulatedModule(std::string_view code, std::shared_ptr<const Settings> settings)
      : program_{SharedObject(code), std::move(settings)} {}

  Function& function(const std::string& name) override {
    const std::scoped_lock lock(program_.mutex);
    return functions_.try_emplace(name, program_, name).first->second;
  }

 private:
  Program program_;
  std::map<std::string, EmulatedFunction> functions_;
};

}  // namespace

std::unique_ptr<Module> load_module(std::string_view code, std::shared_ptr<const Settings> settings) {
  return std::make_unique<EmulatedModule>(code, std::move(settings));
}

}  // namespace temper::emulator
