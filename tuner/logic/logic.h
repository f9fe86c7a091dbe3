// Logic: the winning kernel for each tuned problem, on one device and for one operation.
#pragma once

#include <compare>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "problem/problem.h"
#include "space/catalog.h"
#include "space/kernel.h"
#include "space/target.h"

namespace temper {

/// A kernel as files name it. Its template may have changed since, or be gone.
struct StoredKernel {
  std::string family;
  std::string source_hash;
  std::string parameters;

  static StoredKernel of(const Kernel& kernel);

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
};

/// The outcome of timing a problem's finalists together.
struct Winner {
  DeviceInfo device;
  std::string compiler;
  Problem problem;
  LogicEntry entry;
  std::vector<std::string> beaten;  // ids of kernels that lost to it, or proved stale or wrong
  std::optional<TemplateFiles> files;
  std::vector<std::string> solvers;  // that were timed on the problem, or failed on it
};

struct Logic {
  DeviceInfo device;
  const Operation* operation = nullptr;
  std::string compiler;
  std::map<Problem, LogicEntry> entries;
  std::map<std::string, TemplateFiles> templates;  // copies of the users' own

  /// Adds the winner, unless the problem has another kernel that it never beat. Says whether it did.
  /// A solver that was not tried keeps its place, while the kernel that it beat does.
  bool accept(const Winner& winner);

  /// Keeps only the copies of templates that an entry uses, and of the one that declares the operation.
  void prune();

  /// Moves to another version of a user's operation. Returns the problems that this version does not have, whose
  /// entries are dropped.
  std::vector<std::string> redeclare(const Operation& changed);
};

struct ResolvedKernel {
  Kernel kernel;
  bool is_stale = false;  // its template's source has changed since it was measured
};

/// Turns stored kernels into ones that can run. A template comes from the user's folders first, then from the logic's
/// copy, and last from the built-in ones.
class KernelResolver {
 public:
  KernelResolver(const Logic& logic, Catalog catalog);

  /// Nothing if the template is gone, or has changed so that these parameters are no longer its own.
  std::optional<ResolvedKernel> resolve(const StoredKernel& stored) const;

 private:
  Catalog catalog_;
};

}  // namespace temper
