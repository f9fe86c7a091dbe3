#include "base/log.h"

#include <cstdio>
#include <mutex>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

namespace temper::log {
namespace {

constexpr const char* erase_line = "\r\x1b[K";

struct Console {
  std::mutex mutex;
  // Not registered with spdlog, whose registry belongs to the application that links us.
  spdlog::logger logger{"temper", std::make_shared<spdlog::sinks::stderr_color_sink_st>()};
  std::string status;
};

Console& console() {
  static Console instance;
  return instance;
}

spdlog::level::level_enum to_spdlog(Level level) {
  switch (level) {
    case Level::debug: return spdlog::level::debug;
    case Level::info: return spdlog::level::info;
    case Level::warning: return spdlog::level::warn;
    case Level::error: break;
  }
  return spdlog::level::err;
}

}  // namespace

void set_level(Level level) { console().logger.set_level(to_spdlog(level)); }

void write(Level level, std::string_view message) {
  auto& [mutex, logger, status] = console();
  if (!logger.should_log(to_spdlog(level))) return;
  const std::scoped_lock lock(mutex);
  if (!status.empty()) std::fputs(erase_line, stderr);
  logger.set_pattern(level >= Level::warning ? "%n: %^%l%$: %v" : "%v");
  logger.log(to_spdlog(level), spdlog::string_view_t(message.data(), message.size()));
  std::fputs(status.c_str(), stderr);
}

void show_status(std::string_view line) {
  auto& [mutex, logger, status] = console();
  const std::scoped_lock lock(mutex);
  if (status.empty() && line.empty()) return;
  status = line;
  std::fputs((erase_line + status).c_str(), stderr);
}

}  // namespace temper::log
