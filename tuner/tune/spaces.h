#pragma once

#include <vector>

#include "logic/logic.h"
#include "problem/workload.h"
#include "search/strategy.h"
#include "space/candidate_space.h"
#include "space/catalog.h"

namespace temper {

/// Which candidates a command considers.
struct SpaceChoice {
  Catalog catalog;
  std::vector<std::string> only;  // templates; all if it is empty
  bool uses_hints = true;

  std::vector<SpaceDefinition> define(const WorkItem& item) const;
};

/// A problem's candidates from every template that has any, the highest priority first, as a strategy sees them.
class Spaces {
 public:
  /// Whatever --time is left, a walk gets this long, which is ample for the built-in templates.
  static constexpr double least_walk_seconds = 2;
  static constexpr const char* out_of_time =
      "--time ran out while its candidates were being listed; list fewer values, or constrain the first parameters";

  /// A candidate set with nothing for the problem is set aside, with a warning. Throws Unsupported, with each
  /// template's reason, if there is still no candidate.
  Spaces(const SpaceChoice& choice, const WorkItem& item, const DeviceInfo& device);

  size_t size() const;
  Kernel kernel(const Pick& pick) const { return spaces_.at(pick.subspace).kernel(pick.point); }

  /// The kernel may be of another version of its template.
  std::optional<Pick> find(const Kernel& kernel) const;

  /// Nothing unless it was measured with the template's present source.
  std::optional<Pick> find(const StoredKernel& stored) const;

  /// Makes the kernel a candidate, if only hints keep it out. Subspaces made before this are no longer valid.
  void welcome(const Kernel& kernel);
  void welcome(const StoredKernel& stored);

  /// Each template's default, if that is a candidate. Otherwise its first candidate, or a set's most promising.
  /// The one that would serve with no logic comes first.
  std::vector<Pick> defaults() const;

  /// What the problem's file asks to have tried first.
  std::vector<Pick> guesses() const;

  /// Up to `count` of each template: its default, then others at random.
  std::vector<Kernel> sample(size_t count, uint64_t seed) const;

  /// They refer to this object.
  std::vector<Subspace> subspaces() const;

  /// Changes when the set of candidates does.
  std::string fingerprint() const;

 private:
  void add(const std::vector<SpaceDefinition>& definitions);
  std::optional<Pick> locate(const std::optional<Kernel>& own) const;
  std::optional<Kernel> restore(const StoredKernel& stored) const;
  std::optional<Kernel> namesake(const std::string& name, const std::string& parameters) const;

  Problem problem_;
  DeviceInfo device_;
  std::vector<CandidateSpace> spaces_;
};

}  // namespace temper
