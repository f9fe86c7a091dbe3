// Logic: the winning kernel for each tuned problem, on one device and for one operation.
#pragma once

#include <compare>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/kernel.h"
#include "core/selection.h"
#include "core/target.h"
#include "problem/problem.h"
#include "space/architecture.h"
#include "space/catalog.h"

namespace temper {

/// A kernel as files name it. Its template may have changed since, or be gone.
struct StoredKernel {
  std::string template_name;
  std::string source_hash;
  std::string parameters;

  static StoredKernel of(const Kernel& kernel, const Target& target);

  /// Short, and the same in every file, so that adding a kernel renumbers nothing.
  std::string id() const;

  auto operator<=>(const StoredKernel&) const = default;
};

/// An outside solver's name, version and variant, in the places of a template's name, hash and parameters.
using SolverVariant = StoredKernel;

struct SolverEntry {
  SolverVariant variant;
  double time_us = 0;
};

struct LogicEntry {
  StoredKernel kernel;  // the best of our own
  double time_us = 0;
  std::optional<SolverEntry> solver;  // that beat it, and so serves this very problem wherever it is present
  std::optional<double> vendor_us;    // of the vendor's own choice of algorithm, timed together with the kernel

  /// Unless it has one, takes the vendor's time from another entry of the very same kernel, at the same ratio.
  void inherit_vendor_time(const LogicEntry& other);
};

/// The outcome of timing a problem's finalists together.
struct Winner {
  DeviceInfo device;
  std::string compiler;
  Problem problem;
  LogicEntry entry;
  std::vector<std::string> beaten;  // ids of kernels that lost to it, or proved stale or wrong
  std::optional<TemplateFiles> files;
  std::vector<std::string> solvers;  // that were timed on the problem, or proved wrong on it
};

/// Constants of a template's estimate that were fitted to this device's times. The greater rests on more of them.
struct FittedModel {
  size_t times = 0;
  std::string formula;  // that they are for
  Constants constants;

  auto operator<=>(const FittedModel&) const = default;
};

/// What an entry waits for: a version of a user's operation that has this problem, and computes the same as its own
/// did.
struct DormantProblem {
  std::string text;
  std::string definition;  // as in Declaration; empty if it is not known

  auto operator<=>(const DormantProblem&) const = default;
};

struct Logic {
  DeviceInfo device;
  const Operation* operation = nullptr;
  std::string compiler;
  std::map<Problem, LogicEntry> entries;

  /// The entries of other versions of a user's operation, which this one cannot use.
  std::map<DormantProblem, LogicEntry> dormant;

  /// When a user's operation became this version, in microseconds since 1970. 0 if that is not known.
  int64_t declared_at = 0;

  /// Copies of the users' own: the latest as NAME, and as NAME@HASH each earlier one that an entry was verified with.
  /// NAME@ID is one kernel's, where a later descriptor of the same code rules it out.
  std::map<std::string, TemplateFiles> templates;

  std::map<std::string, FittedModel> models;  // by template

  /// The copy that this kernel was verified with; null for a built-in template.
  const TemplateFiles* files_of(const StoredKernel& kernel) const;

  /// Adds the winner, unless the problem has another kernel that it never beat. Says whether it did.
  /// A solver that was not timed keeps its place, unless something new has a lower time.
  bool accept(const Winner& winner);

  /// Adds the other's dormant entries. Of two for one problem, the one with the lower time stays.
  void add_dormant(const Logic& other);

  /// Keeps only the copies of templates that an entry uses, and of the one that declares the operation.
  void prune();

  /// Moves to another version of a user's operation. Returns the problems whose entries that makes dormant.
  std::vector<std::string> redeclare(const Operation& changed);
};

/// Turns stored kernels into ones that can run. A user's template is the version that the kernel was verified with,
/// whatever the user's folders hold now. The logic must outlive this.
class KernelResolver {
 public:
  KernelResolver(const Logic& logic, Catalog catalog) : logic_(&logic), catalog_(std::move(catalog)) {}

  /// Nothing if the template is gone or cannot be read, or has changed so that these parameters are no longer its own.
  std::optional<ResolvedKernel> resolve(const StoredKernel& stored) const;

 private:
  std::shared_ptr<const Template> find_template(const StoredKernel& stored) const;
  std::shared_ptr<const Template> restore(const std::string& name, const TemplateFiles& files) const;

  const Logic* logic_;
  Catalog catalog_;
  mutable std::map<const TemplateFiles*, std::shared_ptr<const Template>> restored_;
};

/// The entries whose kernels can still be made.
ResolvedLogic resolve(const Logic& logic, const Catalog& catalog);

/// By a card's count of compute units: the problems on which an outside solver beat all else.
using SolverWins = std::map<int64_t, std::map<Problem, SolverEntry>>;

/// The logic is for one architecture.
SolverWins find_solver_wins(std::span<const Logic> logic);

}  // namespace temper
