#include "runtime/recorder.h"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>
#include <utility>
#include <vector>

#include <unistd.h>

#include "base/encoding.h"
#include "base/log.h"
#include "base/process.h"
#include "base/text.h"

namespace temper {
namespace {

constexpr std::string_view heading =
    "# Recorded by libtemper. A weight counts a problem's runs, and a tag says how its kernel last matched.\n"
    "version: 1\n"
    "name: recorded\n"
    "problems:\n";

struct Line {
  uint64_t runs = 0;
  std::string match;
};

using Lines = std::map<std::string, Line>;  // by problem

/// Problems stay text, so that those of operations which this process does not know are kept too.
Lines read_record(const fs::path& path) {
  std::error_code ignored;
  if (!fs::exists(path, ignored)) return {};
  const auto foreign = [&](int line) {
    return InputError({path.string(), line}, "this is not what TEMPER_RECORD writes, so it is left as it is",
                      "name a new file, and edit only copies of a record");
  };
  if (!fs::is_regular_file(path, ignored)) throw foreign(0);
  const std::string text = to_unix_text(read_file(path));
  if (text.empty()) return {};
  if (!text.starts_with(heading)) throw foreign(0);

  Lines lines;
  int number = static_cast<int>(std::ranges::count(heading, '\n'));
  for (std::string_view rest = std::string_view(text).substr(heading.size()); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    ++number;
    const std::vector<std::string> words = split(line, " ");
    if (words.empty()) continue;
    if (words.size() < 4 || words[0] != "-" || !words.end()[-2].starts_with("weight=") ||
        !words.back().starts_with("tag=")) {
      throw foreign(number);
    }
    const auto value = [](const std::string& word) { return word.substr(word.find('=') + 1); };
    Line& known = lines[join({words.begin() + 1, words.end() - 2}, " ")];
    known.runs += parse_integer(value(words.end()[-2]), "weight", {path.string(), number});
    known.match = value(words.back());
  }
  return lines;
}

std::string write_record(const Lines& lines) {
  std::vector<std::pair<std::string, Line>> sorted(lines.begin(), lines.end());
  std::ranges::stable_sort(sorted, std::greater(), [](const auto& each) { return each.second.runs; });
  std::string text(heading);
  for (const auto& [problem, line] : sorted) {
    text += fmt::format("  - {} weight={} tag={}\n", problem, line.runs, line.match);
  }
  return text;
}

/// A process's recorders. They are never destroyed, since other threads may still run plans while it exits.
struct Recorders {
  const int process = getpid();
  std::mutex mutex;
  std::map<fs::path, Recorder> by_path;
  bool is_exiting = false;

  void save_all(bool for_exit) {
    if (process != getpid()) return;  // a fork leaves its parent's counts to its parent
    const std::scoped_lock lock(mutex);
    if (std::exchange(is_exiting, is_exiting || for_exit)) return;
    for (auto& [path, recorder] : by_path) recorder.save();
  }
};

/// Servers are often killed, and never exit, so a thread saves as they go. It takes none of the application's signals.
void save_periodically(Recorders* recorders) {
  sigset_t all;
  sigset_t previous;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &previous);
  std::thread([recorders] {
    while (true) {
      std::this_thread::sleep_for(std::chrono::seconds(1));
      recorders->save_all(false);
    }
  }).detach();
  pthread_sigmask(SIG_SETMASK, &previous, nullptr);
}

Recorders& process_recorders() {
  static std::mutex mutex;
  static std::atomic<Recorders*> current = nullptr;
  const std::scoped_lock lock(mutex);
  if (current == nullptr || current.load()->process != getpid()) {
    if (current.exchange(new Recorders) == nullptr) std::atexit([] { current.load()->save_all(true); });
    save_periodically(current);
  }
  return *current;
}

}  // namespace

Recorder* Recorder::from_environment() {
  const std::optional<std::string> name = environment("TEMPER_RECORD");
  if (!name) return nullptr;
  std::error_code error;
  const fs::path path = fs::weakly_canonical(fs::absolute(*name), error);
  if (error) throw InputError({*name}, "cannot be written: " + error.message(), "name another file in TEMPER_RECORD");
  Recorders& recorders = process_recorders();
  const std::scoped_lock lock(recorders.mutex);
  return &recorders.by_path.try_emplace(path, path).first->second;
}

Recorder::Recorder(fs::path path) : path_(std::move(path)), process_(getpid()) {
  read_record(path_);
  require_writable_folder(path_.parent_path());
}

Recorder::Counter& Recorder::counter(const Problem& problem, Match match) {
  const std::scoped_lock lock(mutex_);
  Tally& tally = tallies_[problem.key()];
  tally.match = match;
  return tally.runs;
}

void Recorder::save() noexcept {
  if (process_ != getpid()) return;
  const std::scoped_lock lock(mutex_);
  try {
    add_to_file();
  } catch (const std::exception& error) {
    if (!std::exchange(has_warned_, true)) log::warn("cannot record problems: {}", error.what());
  }
}

void Recorder::add_to_file() {
  const auto has_news = [](const auto& each) { return each.second.runs != each.second.saved_runs; };
  if (std::ranges::none_of(tallies_, has_news)) return;

  const FolderLock lock(path_.parent_path());
  Lines lines = read_record(path_);
  std::vector<std::pair<Tally*, uint64_t>> added;
  for (auto& [problem, tally] : tallies_) {
    const uint64_t runs = tally.runs - tally.saved_runs;
    if (runs == 0) continue;
    lines[problem] = {lines[problem].runs + runs, std::string(to_string(tally.match))};
    added.emplace_back(&tally, runs);
  }
  write_file_atomically(path_, write_record(lines));
  for (const auto& [tally, runs] : added) tally->saved_runs += runs;
}

}  // namespace temper
