#include "tune/progress.h"

#include <algorithm>

#include <unistd.h>

#include "base/log.h"
#include "base/process.h"
#include "base/text.h"

namespace temper {

Progress::Progress(size_t problems, Clock::time_point deadline)
    : problems_(problems),
      deadline_(deadline),
      is_terminal_(isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb") {
  show();
}

Progress::~Progress() { log::show_status(""); }

void Progress::advance(const void* task, double share) {
  const std::scoped_lock lock(mutex_);
  shares_[task] = share;
  show();
}

void Progress::finish(const void* task, const std::string& summary) {
  const std::scoped_lock lock(mutex_);
  shares_.erase(task);
  log::info("[{}/{}] {}", ++finished_, problems_, summary);
  last_line_ = Clock::now();
  show();
}

void Progress::skip_to(size_t finished) {
  const std::scoped_lock lock(mutex_);
  finished_ = std::max(finished_, finished);
}

void Progress::show() {
  auto done = static_cast<double>(finished_);
  for (const auto& [task, share] : shares_) done += share;
  done = std::min(1.0, done / static_cast<double>(std::max<size_t>(problems_, 1)));

  std::string text = fmt::format("{:3.0f}%, {} of {} done", 100 * done, finished_, counted(problems_, "problem"));
  if (done > 0) {
    const double left = std::min(seconds_since(start_) * (1 - done) / done, -seconds_since(deadline_));
    text += fmt::format(", about {} left", format_duration(std::max(left, 0.0)));
  }

  constexpr size_t bar_width = 24;
  constexpr double seconds_between_lines = 15;
  if (is_terminal_) {
    log::show_status(
        fmt::format("[{:<{}}] {}", std::string(static_cast<size_t>(done * bar_width), '#'), bar_width, text));
  } else if (seconds_since(last_line_) >= seconds_between_lines) {
    log::info("{}", trim(text));
    last_line_ = Clock::now();
  }
}

}  // namespace temper
