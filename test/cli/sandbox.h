// Runs the temper program as a user would, in a folder of its own.
#pragma once

#include <fstream>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/csv.h"
#include "base/files.h"
#include "base/json.h"
#include "base/process.h"
#include "base/text.h"

namespace temper {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;
using testing::UnorderedElementsAre;

struct Ending {
  int status = 0;  // -1 for a signal
  std::string out;
  std::string err;

  friend std::ostream& operator<<(std::ostream& stream, const Ending& ending) {
    return stream << "exit status " << ending.status << "\n" << ending.out << ending.err;
  }
};

// NOLINTBEGIN(readability-identifier-naming): named as GoogleMock names its own
MATCHER_P(Exits, status, "") { return arg.status == status; }
MATCHER_P2(ExitsSaying, status, words, "") {
  return arg.status == status && (arg.out + arg.err).find(words) != std::string::npos;
}
// NOLINTEND(readability-identifier-naming)

using Row = std::map<std::string, std::string>;

inline const std::string test_templates = TEMPER_SOURCE_DIR "/test/cli/templates";

class Sandbox : public testing::Test {
 protected:
  struct Running {
    int process;
    fs::path out;
    fs::path err;
  };

  /// Options for a quick run of `paced`, whose problems paced_file() writes.
  static constexpr const char* paced = " --device emu:gfx942 --templates TEMPLATES --template paced";

  /// Words are split at spaces. TEMPLATES stands for the tests' own folder of them.
  Running start(const std::string& words, const std::vector<std::string>& launcher = {TEMPER_PROGRAM}) {
    std::vector<std::string> command = {"env", "-C", folder.path(), marker()};
    for (const auto& [name, value] : variables) command.push_back(fmt::format("{}={}", name, value));
    command.insert(command.end(), launcher.begin(), launcher.end());
    for (const std::string& word : split(words, " ")) command.push_back(word == "TEMPLATES" ? test_templates : word);

    const fs::path out = logs_ / fmt::format("{}.out", ++runs_);
    const fs::path err = logs_ / fmt::format("{}.err", runs_);
    const FileDescriptor out_file(creat(out.c_str(), 0600));
    const FileDescriptor err_file(creat(err.c_str(), 0600));
    return {spawn(command, {{out_file.get(), STDOUT_FILENO}, {err_file.get(), STDERR_FILENO}}), out, err};
  }

  static Ending finish(const Running& running) {
    const int status = wait_for(running.process);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(running.out), read_file(running.err)};
  }

  Ending temper(const std::string& words) { return finish(start(words)); }

  void write(const fs::path& name, std::string_view text) const { write_file_atomically(folder / name, text); }
  std::string read(const fs::path& name) const { return read_file(folder / name); }
  bool exists(const fs::path& name) const { return fs::exists(folder / name); }

  /// Writes p.yaml: additions of these sizes, and this space for them.
  void paced_file(const std::string& sizes, const std::string& space) const {
    write("p.yaml", fmt::format("name: p\ntemplates: {{paced: {{{}}}}}\nproblems:\n  - {{op: elementwise, dtype: fp32, "
                                "function: add, size: {}}}\n",
                                space, sizes));
  }

  std::vector<Row> table(const fs::path& name) const {
    const CsvTable csv = read_csv(folder / name, {"problem"});
    std::vector<Row> rows;
    for (const CsvRow& line : csv.rows) {
      Row& row = rows.emplace_back();
      for (size_t i = 0; i < line.cells.size(); ++i) row[csv.header.cells[i]] = line.cells[i];
    }
    return rows;
  }

  std::vector<std::string> column(const fs::path& name, const std::string& heading) const {
    std::vector<std::string> cells;
    for (const Row& row : table(name)) cells.push_back(row.at(heading));
    return cells;
  }

  /// "PROBLEM: PARAMS" for each whole candidate line in the journal, repeats included.
  std::multiset<std::string> measured(const fs::path& results = "results") const {
    std::multiset<std::string> all;
    for (const fs::path& path : find_files(folder / results, ".jsonl")) {
      std::ifstream file(path);
      for (std::string line; std::getline(file, line) && !file.eof();) {
        const Json json = Json::parse(line);
        if (json.has("candidate"))
          all.insert(json["subject"]["problem"].text() + ": " + json["candidate"]["kernel"]["params"].text());
      }
    }
    return all;
  }

  /// The processes that this test has started, and theirs.
  std::vector<int> processes() const {
    std::vector<int> found;
    for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
      const std::optional<double> number = to_number(entry.path().filename().string());
      try {
        if (number && read_file(entry.path() / "environ").find(marker()) != std::string::npos)
          found.push_back(static_cast<int>(*number));
      } catch (const InputError&) {
        continue;  // it has ended, or is someone else's
      }
    }
    return found;
  }

  /// Gives up only after far longer than any machine needs.
  template <class Condition>
  static bool eventually(const Condition& condition) {
    for (int step = 0; step < 12'000; ++step, usleep(5000)) {
      if (condition()) return true;
    }
    return false;
  }

  TemporaryFolder folder;

  /// hipRTC beside the emulator would double the time of every test that has no need of it.
  std::map<std::string, std::string> variables = {{"TEMPER_HIPRTC", "none"}};

 private:
  std::string marker() const { return "TEMPER_TEST_SANDBOX=" + folder.path().string(); }

  TemporaryFolder logs_;
  int runs_ = 0;
};

inline bool has_no_repeats(const std::multiset<std::string>& items) {
  return std::set(items.begin(), items.end()).size() == items.size();
}

}  // namespace temper
