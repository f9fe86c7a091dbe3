#pragma once

#include <atomic>
#include <memory>
#include <string_view>

#include "device/device.h"

namespace temper::emulator {

/// What a device shares with its modules.
struct Settings {
  DeviceInfo info;
  std::atomic<WaveOrder> wave_order = WaveOrder::forward;
};

std::unique_ptr<Module> load_module(std::string_view code, std::shared_ptr<const Settings> settings);

}  // namespace temper::emulator
