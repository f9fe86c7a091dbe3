#pragma once

#include <map>

#include "base/files.h"
#include "tune/records.h"

namespace temper {

constexpr int journal_version = 1;

/// By device id and problem.
using Histories = std::map<std::pair<std::string, Problem>, History>;

struct JournalContents {
  Histories histories;
  int64_t last_stamp = 0;
  fs::path last_file;                              // which has that stamp
  std::map<const Operation*, int64_t> last_tuned;  // the last stamp of each version
  std::vector<std::string> warnings;               // one for each damaged line
};

/// Puts the lines of all the files in order of time. Problems of a user's operation are read by its latest version, and
/// left out if that does not have them, as are the winners of a version that computes something else.
/// Throws InputError for a file that is unreadable, or of a newer version.
JournalContents read_journal(const std::vector<fs::path>& files);

}  // namespace temper
