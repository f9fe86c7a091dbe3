// One command that gathers what Temper's developers need to know of a GPU. Each step is another command, in a process
// of its own, so that a crash or a hang is only a finding.
#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <regex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/files.h"
#include "base/interruption.h"
#include "base/log.h"
#include "base/output_file.h"
#include "base/process.h"
#include "base/text.h"
#include "cli/common_options.h"
#include "cli/outputs.h"
#include "report/anonymizer.h"
#include "report/html_report.h"
#include "tune/journal.h"

namespace temper::cli {
namespace {

constexpr std::array suite = {
    "op=gemm dtype=bf16 layout=TN m=4096 n=4096 k=4096",
    "op=gemm dtype=bf16 layout=TN m=8192 n=16 k=8192",
    "op=gemm dtype=fp16 layout=NN m=3584 n=1792 k=2048",
    "op=gemm dtype=bf16 layout=NT m=1024 n=1024 k=8192",
    "op=attention dtype=bf16 batch=2 heads=16 seq_q=2048 seq_k=2048 head_dim=128",
    "op=conv dtype=fp16 layout=NHWC direction=fwd n=32 c=128 k=128 input=28x28 filter=3x3 pad=1",
};

/// Its wait status, or nothing if it still runs when `is_over` says so.
std::optional<int> wait_until(int process, const auto& is_over) {
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(20))) {
    if (int status = 0; waitpid(process, &status, WNOHANG) == process) return status;
    if (is_over()) return std::nullopt;
  }
}

class Survey {
 public:
  explicit Survey(const Arguments& arguments)
      : seconds_(arguments.seconds("time").value_or(600)),
        device_(arguments.text("device", "auto")),
        jobs_(read_jobs(arguments)),
        output_(arguments.text("output", "temper-survey.html"), html_output("temper survey"),
                read_overwrite_policy(arguments)) {}

  ExitStatus run() {
    catch_interruptions();
    setenv("TEMPER_COLUMNS", "100000", 1);  // a path that a table has wrapped would not be known as one
    step("devices", {}, 0.2);
    // A kernel that hangs must not take all of a step's time.
    const std::vector<std::string> options = {"--device", device_, "--jobs", std::to_string(jobs_), "--timeout", "20"};
    step("selftest", options, 0.5);
    tune(options);

    output_.write(page());
    if (!output_.is_stream()) fmt::print("{}{} is the file to send\n", summary_, output_.path().string());
    return is_interrupted() ? interrupted : has_failure_ ? failed : done;
  }

 private:
  double seconds_until(double share) const { return share * seconds_ - seconds_since(start_); }

  void tune(std::vector<std::string> words) {
    words.insert(words.end(), suite.begin(), suite.end());
    words.insert(words.end(), {"--results", results_, "--logic", scratch_ / "logic"});
    if (is_emulated()) {
      words.emplace_back("--shrink");
    } else if (has_line("(hipblaslt|rocblas|cublaslt) solver +/")) {
      words.emplace_back("--vendor");
    } else {
      summary_ += "no vendor's library can be used: devices.txt says why\n";
    }
    // The last finals come on top of --time.
    words.insert(words.end(), {"--time", fmt::format("{:.1f}", std::max(seconds_until(0.85), 1.0))});
    step("tune", words, 0.95);
  }

  /// By what `temper devices` printed, since this process opens no driver and no vendor's library.
  bool has_line(const char* pattern) const {
    const std::regex wanted(pattern);
    return std::ranges::any_of(split(logs_.at(0).text, "\n"), [&](const std::string& line) {
      return std::regex_search(line, wanted, std::regex_constants::match_continuous);
    });
  }

  bool is_emulated() const {
    return lower(device_).starts_with("emu") || (lower(device_) == "auto" && !has_line("(hip|cuda):"));
  }

  /// Runs a command, at most until this share of the whole time has passed.
  void step(const std::string& command, std::vector<std::string> words, double share) {
    log::info("running 'temper {}'", command);
    const Clock::time_point start = Clock::now();
    const fs::path log = scratch_ / (command + ".txt");
    const FileDescriptor file(open(log.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
    words.insert(words.begin(), {fs::read_symlink("/proc/self/exe"), command});
    std::string ending = "was not begun";
    if (!is_interrupted())
      ending = await(spawn(words, {{file.get(), STDOUT_FILENO}, {file.get(), STDERR_FILENO}}, true), share);
    has_failure_ = has_failure_ || ending != "passed";
    summary_ += fmt::format("{:<9}{}, after {}\n", command, ending, format_duration(seconds_since(start)));
    logs_.push_back({log.filename(), read_file(log)});
    if (const std::vector<std::string> lines = split(logs_.back().text, "\n"); ending != "passed" && !lines.empty())
      log::warn("it ended with: {}", lines.back());
    output_.write_draft(page());  // the next step may bring the machine down
  }

  /// How it ended. One that is stopped may first save its results.
  std::string await(int process, double share) const {
    if (const std::optional<int> status =
            wait_until(process, [&] { return seconds_until(share) < 0 || is_interrupted(); }))
      return *status == 0 ? "passed" : "failed with " + describe_wait_status(*status);
    kill(process, SIGTERM);
    const Clock::time_point last = seconds_from_now(std::min(seconds_ / 50, 10.0));
    // One that is stuck in a driver may never end, so nothing waits for it after this.
    if (!wait_until(process, [&] { return Clock::now() > last; })) kill(-process, SIGKILL);
    return is_interrupted() ? "was interrupted" : "ran out of time";
  }

  std::string page() const {
    ReportOptions options{.title = "survey", .attachments = logs_};
    options.attachments.insert(options.attachments.begin(), {"summary.txt", "temper " TEMPER_VERSION "\n" + summary_});
    std::vector<History> histories;
    if (fs::exists(results_)) {
      histories = Journal(results_).histories();
      for (const fs::path& table : find_files(results_, ".csv")) {
        if (table.stem() != "candidates") options.attachments.push_back({table.filename(), read_file(table)});
      }
      // Its files are named after the host.
      Attachment& journal = options.attachments.emplace_back(Attachment{"journal.jsonl", ""});
      for (const fs::path& part : find_files(results_, ".jsonl")) journal.text += read_file(part);
    }

    const Anonymizer anonymize = Anonymizer::for_this_process();
    for (Attachment& attachment : options.attachments) attachment.text = anonymize(std::move(attachment.text));
    for (History& history : histories) {
      for (CandidateRecord& record : history.candidates) record.verdict.message = anonymize(record.verdict.message);
      for (Outcome& outcome : history.outcomes) outcome.verdict.message = anonymize(outcome.verdict.message);
    }
    return html_report(histories, options);
  }

  Clock::time_point start_ = Clock::now();
  double seconds_;
  std::string device_;
  size_t jobs_;
  OutputFile output_;
  TemporaryFolder scratch_;
  fs::path results_ = scratch_ / "results";
  std::vector<Attachment> logs_;
  std::string summary_;
  bool has_failure_ = false;
};

}  // namespace

Command survey_command() {
  return {.name = "survey",
          .summary = "check every template, tune a small suite against the vendor, and write one file to send us",
          .example = "--device hip:0 --time 10m",
          .options = joined({device_option(),
                             {{"time", "T", "end within this long (default: 10m)"},
                              {"output,o", "OUT", "write it here (default: temper-survey.html)"},
                              {"jobs,j", "N", "compile this many kernels at once (default: one for each core)"}},
                             force_option()}),
          .run = [](const Arguments& arguments) { return Survey(arguments).run(); }};
}

}  // namespace temper::cli
