#pragma once

#include <map>
#include <mutex>
#include <set>

#include "base/files.h"
#include "tune/records.h"

namespace temper {

constexpr int journal_version = 1;

/// Every result in a results folder, as lines of JSON. Each process appends to a file of its own, since cluster file
/// systems lock badly, and reads everyone's. It may be used from many threads.
class Journal {
 public:
  static fs::path folder_in(const fs::path& results) { return results / "journal"; }

  /// Reads what is there, and creates nothing yet. A damaged line is dropped with a warning.
  /// Throws InputError for a file of a newer version.
  explicit Journal(const fs::path& results);

  /// Reads again, for what other processes have written since.
  void read_others();

  History history(const Subject& subject) const;

  /// By device, then by problem.
  std::vector<History> histories() const;

  /// These throw Error if the line cannot be written.
  void add(const Subject& subject, const CandidateRecord& candidate);
  void add(const Subject& subject, const Outcome& outcome);

 private:
  History& history_of(const Subject& subject);
  void append(const Subject& subject, std::string_view kind, Json record);

  fs::path path_;
  FileDescriptor file_;
  std::set<const Operation*> declared_;  // in that file
  std::set<std::string> warnings_;       // that have been given
  int64_t last_stamp_ = 0;
  mutable std::mutex mutex_;
  std::map<std::pair<std::string, Problem>, History> histories_;
};

}  // namespace temper
