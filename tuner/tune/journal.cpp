#include "tune/journal.h"

#include <algorithm>
#include <chrono>

#include <fcntl.h>
#include <unistd.h>

#include "base/log.h"
#include "measure/template_json.h"
#include "space/declaration.h"

namespace temper {
namespace {

constexpr std::string_view format_name = "temper-journal";

}  // namespace

Journal::Journal(const fs::path& results) : path_(folder_in(results) / (unique_name() + ".jsonl")) { read_others(); }

void Journal::read_others() {
  const std::scoped_lock lock(mutex_);
  const std::vector<fs::path> files = find_files(path_.parent_path(), ".jsonl");
  std::map<fs::path, uintmax_t> sizes;
  for (const fs::path& file : files) {
    std::error_code ignored;  // reading it reports the cause
    if (file != path_) sizes[file] = fs::file_size(file, ignored);
  }
  if (sizes == others_) return;

  histories_.clear();
  others_.clear();
  JournalContents contents = read_journal(files);
  for (const std::string& warning : contents.warnings) {
    if (warnings_.insert(warning).second) log::warn("{}", warning);
  }
  histories_ = std::move(contents.histories);
  last_stamp_ = std::max(last_stamp_, contents.last_stamp);
  others_ = std::move(sizes);
}

uintmax_t Journal::bytes() const {
  const std::scoped_lock lock(mutex_);
  uintmax_t total = 0;
  for (const auto& [file, size] : others_) total += size;
  return total;
}

History& Journal::history_of(const Subject& subject) {
  History& history = histories_.try_emplace({subject.device.id(), subject.problem}, History{subject}).first->second;
  if (!compute_the_same(history.subject.problem.operation(), subject.problem.operation())) history.outcomes.clear();
  history.subject = subject;
  return history;
}

History Journal::history(const Subject& subject) const {
  const std::scoped_lock lock(mutex_);
  const auto found = histories_.find({subject.device.id(), subject.problem});
  if (found == histories_.end()) return {subject};
  History history = found->second;
  // It may have been written under an earlier version of a user's operation.
  if (!compute_the_same(history.subject.problem.operation(), subject.problem.operation())) history.outcomes.clear();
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

void Journal::for_each(const std::function<void(const History&)>& visit) const {
  const std::scoped_lock lock(mutex_);
  for (const auto& [key, history] : histories_) visit(history);
}

History Journal::extract(const Subject& subject) {
  const std::scoped_lock lock(mutex_);
  const auto node = histories_.extract({subject.device.id(), subject.problem});
  return node ? std::move(node.mapped()) : History{subject};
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
  if (operation.is_custom && !declared_.contains(&operation)) {
    text += Json::object({{"declaration", to_json(declaration_of(operation).files)}}).dump() + '\n';
    others_.clear();  // they may have been read by an earlier version of the operation
  }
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
