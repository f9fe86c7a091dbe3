#include "tune/merge.h"

#include <algorithm>
#include <set>

#include "logic/logic_file.h"
#include "tune/journal.h"

namespace temper {
namespace {

using WinnersByFile = std::map<std::pair<std::string, std::string>, std::vector<Winner>>;

/// Of several versions of a user's operation, the first one met serves for all.
void add(Winner winner, WinnersByFile& winners) {
  std::vector<Winner>& group = winners[{winner.device.id(), winner.problem.operation().name}];
  if (!group.empty() && &group[0].problem.operation() != &winner.problem.operation()) {
    winner.problem = Problem::parse(winner.problem.text(), {"a run with another version of the descriptor"},
                                    {&group[0].problem.operation()});
  }
  group.push_back(std::move(winner));
}

void add_entries(const Logic& logic, WinnersByFile& winners) {
  for (const auto& [problem, entry] : logic.entries) {
    Winner winner{logic.device, logic.compiler, problem, entry};
    if (const auto copy = logic.templates.find(entry.kernel.family); copy != logic.templates.end())
      winner.files = copy->second;
    add(std::move(winner), winners);
  }
}

void add_wins(const Journal& journal, WinnersByFile& winners) {
  for (const History& history : journal.histories()) {
    const Outcome* win = history.last_win();
    if (win == nullptr) continue;
    Winner winner = win->winner(history.subject);
    for (const Outcome& earlier : history.outcomes) {
      // Each win stands on those before it.
      if (std::ranges::count(winner.beaten, earlier.kernel.id()) > 0)
        std::ranges::copy(earlier.beaten, std::back_inserter(winner.beaten));
    }
    add(std::move(winner), winners);
  }
}

/// A journal only grows, so of two copies the longer holds the other.
void copy_journal(const fs::path& file, const fs::path& results) {
  const fs::path copy = Journal::folder_in(results) / file.filename();
  if (!fs::exists(copy) || fs::file_size(copy) < fs::file_size(file))
    write_file_atomically(copy, read_file(file, SIZE_MAX));
}

/// Returns the number of problems on which the winners disagree with the result, and never met it.
size_t accept_all(const std::vector<Winner>& winners, Logic& logic) {
  for (const Winner& winner : winners) logic.accept(winner);
  std::set<std::pair<Problem, std::string>> settled;
  for (const Winner& winner : winners) {
    for (const std::string& id : winner.beaten) settled.emplace(winner.problem, id);
  }
  std::set<Problem> conflicts;
  for (const Winner& winner : winners) {
    const StoredKernel& kernel = winner.entry.kernel;
    if (logic.entries.at(winner.problem).kernel != kernel && !settled.contains({winner.problem, kernel.id()}))
      conflicts.insert(winner.problem);
  }
  return conflicts.size();
}

/// Has the journal end on each winner that the logic kept, so that winners.csv agrees with it.
void confirm_kept_winners(Journal& journal, const Logic& logic) {
  for (const History& history : journal.histories()) {
    const auto entry = logic.entries.find(history.subject.problem);
    if (history.subject.device.id() != logic.device.id() || entry == logic.entries.end()) continue;
    const auto kept = std::find_if(history.outcomes.rbegin(), history.outcomes.rend(),
                                   [&](const Outcome& outcome) { return outcome.kernel == entry->second.kernel; });
    if (kept != history.outcomes.rend() && kept != history.outcomes.rbegin()) journal.add(history.subject, *kept);
  }
}

}  // namespace

MergeReport merge(const std::vector<fs::path>& inputs, const fs::path& results, const fs::path& logic) {
  WinnersByFile winners;
  std::vector<fs::path> journal_files;
  for (const fs::path& input : inputs) {
    const std::vector<Logic> found = load_logic(input);
    const std::vector<fs::path> files = find_files(input, ".jsonl");
    if (found.empty() && files.empty()) {
      throw InputError({input.string()}, "holds no journal and no logic", "name the folders that 'temper tune' wrote");
    }
    for (const Logic& each : found) add_entries(each, winners);
    std::set<fs::path> folders;
    for (const fs::path& file : files) {
      if (file.parent_path() != Journal::folder_in(file.parent_path().parent_path())) continue;
      journal_files.push_back(file);
      if (folders.insert(file.parent_path()).second) add_wins(Journal(file.parent_path().parent_path()), winners);
    }
  }
  add_wins(Journal(results), winners);
  for (const auto& [file, group] : winners) load_logic(logic, group[0].device, group[0].problem.operation());

  MergeReport report{.journal_files = journal_files.size()};
  for (const fs::path& file : journal_files) copy_journal(file, results);
  Journal journal(results);
  for (auto& [file, group] : winners) {
    std::ranges::stable_sort(group, {}, [](const Winner& winner) { return winner.entry.time_us; });
    update_logic(logic, group[0].device, group[0].problem.operation(), [&, &sorted = group](Logic& merged) {
      report.conflicts += accept_all(sorted, merged);
      report.entries += merged.entries.size();
      confirm_kept_winners(journal, merged);
    });
  }
  return report;
}

}  // namespace temper
