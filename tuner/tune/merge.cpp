#include "tune/merge.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "base/log.h"
#include "logic/logic_file.h"
#include "tune/journal.h"
#include "tune/latest_versions.h"
#include "tune/merge_choice.h"

namespace temper {
namespace {

/// All that the inputs offer to one logic file.
struct Offer {
  DeviceInfo device;
  const Operation* operation = nullptr;
  std::vector<Winner> winners;
  std::vector<Logic> logic;  // for its dormant entries and its models
};

/// The inputs, each in the latest version of its operation.
class Offers {
 public:
  explicit Offers(const LatestVersions& latest) : latest_(latest) {}

  void add(Logic logic) {
    Offer& offer = offer_for(logic.device, *logic.operation);
    redeclare(logic, *offer.operation);
    for (const auto& [problem, entry] : std::exchange(logic.entries, {})) {
      Winner& winner = offer.winners.emplace_back(Winner{logic.device, logic.compiler, problem, entry});
      if (const TemplateFiles* files = logic.files_of(entry.kernel)) winner.files = *files;
    }
    offer.logic.push_back(std::move(logic));
  }

  void add(Winner winner) {
    Offer& offer = offer_for(winner.device, winner.problem.operation());
    if (offer.operation != &winner.problem.operation()) {
      Logic alone{.device = winner.device, .operation = &winner.problem.operation()};
      alone.accept(winner);
      redeclare(alone, *offer.operation);
      if (alone.entries.empty()) {
        offer.logic.push_back(std::move(alone));
        return;
      }
      winner.problem = alone.entries.begin()->first;
    }
    offer.winners.push_back(std::move(winner));
  }

  auto all() const { return std::views::values(by_file_); }

 private:
  Offer& offer_for(const DeviceInfo& device, const Operation& operation) {
    return by_file_.try_emplace({device.id(), operation.name}, Offer{device, &latest_.of(operation)}).first->second;
  }

  void redeclare(Logic& logic, const Operation& latest) {
    for (const std::string& problem : logic.redeclare(latest)) {
      if (reported_.insert(problem).second)
        log::warn("{} is from an earlier version of {}, and its entry is dormant", problem, latest.name);
    }
  }

  const LatestVersions& latest_;
  std::map<std::pair<std::string, std::string>, Offer> by_file_;
  std::set<std::string> reported_;
};

/// A stale entry's time is not that of the code that would run. It gives way to a new time of the same kernel.
void drop_outdated(std::vector<Winner>& rivals, const Logic& logic, const Catalog& catalog) {
  const auto is_same = [&](const Winner& rival) { return rival.entry.kernel == rivals[0].entry.kernel; };
  if (std::ranges::all_of(rivals, is_same)) return;
  const auto is_current = [&](const Winner& rival) {
    Logic alone{.device = logic.device, .operation = logic.operation, .templates = logic.templates};
    alone.accept(rival);
    const std::optional<ResolvedKernel> resolved = KernelResolver(alone, catalog).resolve(rival.entry.kernel);
    return resolved && !resolved->is_stale;
  };
  const auto stale = std::ranges::stable_partition(rivals, is_current);
  const auto is_outdated = [&](const Winner& old) {
    return std::any_of(rivals.begin(), stale.begin(), [&, &then = old.entry.kernel](const Winner& current) {
      const StoredKernel& now = current.entry.kernel;
      return now.template_name == then.template_name && now.parameters == then.parameters;
    });
  };
  rivals.erase(std::ranges::remove_if(stale, is_outdated).begin(), rivals.end());
}

void add_wins(const Journal& journal, std::vector<Winner>& winners) {
  journal.for_each([&](const History& history) {
    const Outcome* win = history.last_win();
    if (win == nullptr || history.disproves(win->kernel)) return;
    Winner winner = win->winner(history.subject);
    for (const Outcome& earlier : history.outcomes) {
      // Each win stands on those before it.
      if (std::ranges::count(winner.beaten, earlier.kernel.id()) > 0)
        std::ranges::copy(earlier.beaten, std::back_inserter(winner.beaten));
    }
    winners.push_back(std::move(winner));
  });
}

/// Of two fits of one template, the one that rests on more times stays.
void add_models(const Logic& source, Logic& merged) {
  for (const auto& [name, model] : source.models) merged.models[name] = std::max(merged.models[name], model);
}

/// A journal only grows, so of two copies the longer holds the other.
void copy_journal(const fs::path& file, const fs::path& results) {
  const fs::path copy = Journal::folder_in(results) / file.filename();
  if (!fs::exists(copy) || fs::file_size(copy) < fs::file_size(file))
    write_file_atomically(copy, read_file(file, SIZE_MAX));
}

/// Returns the number of problems whose entry was chosen over a kernel that it never met.
size_t accept_best(const std::vector<Winner>& winners, const Journal& journal, Logic& logic) {
  std::map<Problem, std::vector<Winner>> by_problem;
  for (const Winner& winner : winners) by_problem[winner.problem].push_back(winner);
  const Catalog catalog;
  size_t conflicts = 0;
  for (auto& [problem, rivals] : by_problem) {
    if (const auto held = logic.entries.find(problem); held != logic.entries.end()) {
      rivals.insert(rivals.begin(), {logic.device, logic.compiler, problem, held->second});
      logic.entries.erase(held);
    }
    const History history = journal.history({problem, logic.device});
    std::erase_if(rivals, [&](const Winner& rival) { return history.disproves(rival.entry.kernel); });
    if (rivals.empty()) continue;
    drop_outdated(rivals, logic, catalog);
    const MergeChoice choice = choose_among(rivals);
    logic.accept(choice.winner);
    if (!choice.is_settled) ++conflicts;
  }
  return conflicts;
}

/// Has the journal end on each winner that the logic kept, so that winners.csv agrees with it.
void confirm_kept_winners(Journal& journal, const Logic& logic) {
  std::vector<std::pair<Subject, Outcome>> confirmed;
  journal.for_each([&](const History& history) {
    const auto entry = logic.entries.find(history.subject.problem);
    if (history.subject.device.id() != logic.device.id() || entry == logic.entries.end()) return;
    const auto kept = std::find_if(history.outcomes.rbegin(), history.outcomes.rend(),
                                   [&](const Outcome& outcome) { return outcome.kernel == entry->second.kernel; });
    if (kept != history.outcomes.rend() && kept != history.outcomes.rbegin())
      confirmed.emplace_back(history.subject, *kept);
  });
  for (const auto& [subject, outcome] : confirmed) journal.add(subject, outcome);
}

}  // namespace

MergeReport merge(const std::vector<fs::path>& inputs, const fs::path& results, const fs::path& logic) {
  std::vector<Logic> tuned;
  std::vector<Winner> winners;
  std::vector<fs::path> journal_files;
  for (const fs::path& input : inputs) {
    std::vector<Logic> found = load_logic(input);
    const std::vector<fs::path> files = find_files(input, ".jsonl");
    if (found.empty() && files.empty()) {
      throw InputError({input.string()}, "holds no journal and no logic", "name the folders that 'temper tune' wrote");
    }
    std::ranges::move(found, std::back_inserter(tuned));
    std::set<fs::path> folders;
    for (const fs::path& file : files) {
      if (file.parent_path() != Journal::folder_in(file.parent_path().parent_path())) continue;
      journal_files.push_back(file);
      if (folders.insert(file.parent_path()).second) add_wins(Journal(file.parent_path().parent_path()), winners);
    }
  }
  add_wins(Journal(results), winners);
  std::vector<fs::path> all_journal_files = find_files(Journal::folder_in(results), ".jsonl");
  all_journal_files.insert(all_journal_files.end(), journal_files.begin(), journal_files.end());
  const LatestVersions latest(tuned, winners, all_journal_files, logic);
  Offers offers(latest);
  for (Logic& each : tuned) offers.add(std::move(each));
  for (Winner& winner : winners) offers.add(std::move(winner));
  for (const Offer& offer : offers.all()) load_logic(logic, offer.device, *offer.operation);

  MergeReport report{.journal_files = journal_files.size()};
  for (const fs::path& file : journal_files) copy_journal(file, results);
  Journal journal(results);
  for (const Offer& offer : offers.all()) {
    update_logic(logic, offer.device, *offer.operation, [&](Logic& merged) {
      report.conflicts += accept_best(offer.winners, journal, merged);
      report.entries += merged.entries.size();
      confirm_kept_winners(journal, merged);
      for (const Logic& source : offer.logic) {
        merged.add_dormant(source);
        add_models(source, merged);
      }
      merged.declared_at = latest.stamp_of(*offer.operation);
    });
  }
  return report;
}

}  // namespace temper
