#include "tune/journal.h"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <variant>

#include <fcntl.h>
#include <unistd.h>

#include "base/log.h"
#include "measure/template_json.h"
#include "space/declaration.h"

namespace temper {
namespace {

constexpr std::string_view format_name = "temper-journal";

struct Line {
  int64_t stamp = 0;  // microseconds since 1970
  Subject subject;
  std::variant<CandidateRecord, Outcome> record;
};

void require_known_version(const Json& header, const Location& where) {
  if (const int64_t version = header["version"].integer(); version > journal_version) {
    throw InputError(
        where,
        fmt::format("this journal has format version {}, and this Temper reads up to {}", version, journal_version),
        "upgrade Temper, or name another folder with --results");
  }
}

/// Returns a warning for each line that it drops.
std::vector<std::string> read_lines(const fs::path& path, std::vector<Line>& lines) {
  std::vector<std::string> warnings;
  std::ifstream file(path);
  if (!file) throw InputError({path.string()}, "cannot be read: " + last_system_error(), "check its permissions");
  Location where{path.string()};
  CustomOperations custom;
  for (std::string text; std::getline(file, text);) {
    ++where.line;
    std::optional<Json> header;
    try {
      const Json json = Json::parse(text);
      if (json.has("format") && json["version"].integer() > 0) {
        header = json;
      } else if (json.has("declaration")) {
        custom.insert(custom.begin(),
                      restore_template(template_files_from(json["declaration"]), where.text())->operation);
      } else if (json.has("candidate")) {
        lines.push_back({json["at"].integer(), Subject::from_json(json["subject"], custom),
                         CandidateRecord::from_json(json["candidate"])});
      } else {
        lines.push_back(
            {json["at"].integer(), Subject::from_json(json["subject"], custom), Outcome::from_json(json["outcome"])});
      }
    } catch (const Error& error) {
      const std::string damage = file.eof() ? "cut short" : fmt::format("damaged: {}", error.what());
      warnings.push_back(fmt::format("{}: dropped a line that is {}", where.text(), damage));
    }
    if (header) require_known_version(*header, where);
  }
  return warnings;
}

/// Reads every problem of a user's operation by its latest version, and leaves out those that this does not have.
void use_latest_declarations(std::vector<Line>& lines) {
  std::map<std::string, const Operation*> latest;
  for (const Line& line : lines) latest[line.subject.problem.operation().name] = &line.subject.problem.operation();
  const auto is_outdated = [&](const Line& line) {
    return latest.at(line.subject.problem.operation().name) != &line.subject.problem.operation();
  };
  for (Line& line : lines) {
    if (!is_outdated(line)) continue;
    Problem& problem = line.subject.problem;
    try {
      problem = Problem::parse(problem.text(), {}, {latest.at(problem.operation().name)});
    } catch (const InputError&) {
      continue;
    }
  }
  std::erase_if(lines, is_outdated);
}

}  // namespace

Journal::Journal(const fs::path& results) : path_(folder_in(results) / (unique_name() + ".jsonl")) { read_others(); }

void Journal::read_others() {
  const std::scoped_lock lock(mutex_);
  std::vector<Line> lines;
  for (const fs::path& path : find_files(path_.parent_path(), ".jsonl")) {
    for (const std::string& warning : read_lines(path, lines)) {
      if (warnings_.insert(warning).second) log::warn("{}", warning);
    }
  }
  histories_.clear();
  std::ranges::stable_sort(lines, {}, &Line::stamp);
  use_latest_declarations(lines);
  for (Line& line : lines) {
    History& history = history_of(line.subject);
    if (auto* candidate = std::get_if<CandidateRecord>(&line.record))
      history.candidates.push_back(std::move(*candidate));
    if (auto* outcome = std::get_if<Outcome>(&line.record)) history.outcomes.push_back(std::move(*outcome));
    last_stamp_ = line.stamp;
  }
}

History& Journal::history_of(const Subject& subject) {
  History& history = histories_.try_emplace({subject.device.id(), subject.problem}, History{subject}).first->second;
  history.subject = subject;
  return history;
}

History Journal::history(const Subject& subject) const {
  const std::scoped_lock lock(mutex_);
  const auto found = histories_.find({subject.device.id(), subject.problem});
  if (found == histories_.end()) return {subject};
  History history = found->second;
  // It may have been written under an earlier version of a user's operation.
  if (&history.subject.problem.operation() != &subject.problem.operation()) history.subject.problem = subject.problem;
  return history;
}

std::vector<History> Journal::histories() const {
  const std::scoped_lock lock(mutex_);
  std::vector<History> all;
  all.reserve(histories_.size());
  for (const auto& [key, history] : histories_) all.push_back(history);
  return all;
}

void Journal::add(const Subject& subject, const CandidateRecord& candidate) {
  const std::scoped_lock lock(mutex_);
  append(subject, "candidate", candidate.to_json());
  history_of(subject).candidates.push_back(candidate);
}

void Journal::add(const Subject& subject, const Outcome& outcome) {
  const std::scoped_lock lock(mutex_);
  append(subject, "outcome", outcome.to_json());
  fdatasync(file_.get());  // so that a power cut loses one problem at most
  history_of(subject).outcomes.push_back(outcome);
}

void Journal::append(const Subject& subject, std::string_view kind, Json record) {
  std::string text;
  if (!file_.is_open()) {
    std::error_code ignored;  // open() reports the cause
    fs::create_directories(path_.parent_path(), ignored);
    file_ = FileDescriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    text = Json::object({{"format", format_name}, {"version", journal_version}}).dump() + '\n';
  }
  const Operation& operation = subject.problem.operation();
  if (!text.empty()) declared_.clear();
  if (operation.is_custom && !declared_.contains(&operation))
    text += Json::object({{"declaration", to_json(declaration_of(operation).files)}}).dump() + '\n';
  // Later than all that was read, even if this machine's clock is behind.
  const auto now = std::chrono::time_point_cast<std::chrono::microseconds>(std::chrono::system_clock::now());
  last_stamp_ = std::max<int64_t>(last_stamp_ + 1, now.time_since_epoch().count());
  text += Json::object({{"at", last_stamp_}, {"subject", subject.to_json()}, {kind, std::move(record)}}).dump() + '\n';

  const off_t whole_lines = file_.is_open() ? lseek(file_.get(), 0, SEEK_END) : 0;
  if (file_.is_open() && file_.write_all(text)) {
    declared_.insert(&operation);
    return;
  }
  const std::string cause = last_system_error();
  if (ftruncate(file_.get(), whole_lines) != 0 || whole_lines == 0) file_ = FileDescriptor();
  throw Error(fmt::format("cannot write {}: {}", path_.string(), cause));
}

}  // namespace temper
