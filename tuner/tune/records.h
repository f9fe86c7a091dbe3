// What a journal holds. docs/tuning.md gives the format.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "logic/logic.h"
#include "measure/verdict.h"
#include "problem/workload.h"
#include "tune/footprint.h"

namespace temper {

/// A problem as it is tuned on one kind of device.
struct Subject {
  Problem problem;
  DeviceInfo device;
  std::string tag;
  double weight = 1;

  static Subject of(const WorkItem& item, const DeviceInfo& device) {
    return {item.problem, device, item.tag, item.weight};
  }

  Json to_json() const;
  static Subject from_json(const Json& json, const CustomOperations& custom);
};

struct CandidateRecord {
  StoredKernel kernel;
  std::string compiler;  // a digest of its version and options
  std::string search;    // a digest of the space and the settings under which it was tried
  Verdict verdict;
  bool is_default = false;  // what would serve the problem untuned

  Json to_json() const;
  static CandidateRecord from_json(const Json& json);
};

/// How an outside solver's best variant did against the winning kernel, on whose scale its time is.
struct SolverResult {
  SolverVariant variant;  // only a name, if the solver does not apply
  Verdict verdict;
  bool is_vendor = false;
  bool has_won = false;
  std::optional<double> default_us;  // of a vendor's own choice of algorithm

  /// It was timed, or proved wrong. A solver that only timed out, or cannot run here, has not lost.
  bool was_judged() const { return verdict.is_ok() || (verdict.proves_wrong() && !variant.source_hash.empty()); }

  bool outranks(const SolverResult& other) const {
    return verdict.is_ok() && (!other.verdict.is_ok() || verdict.timing.time_us < other.verdict.timing.time_us);
  }
};

/// How the tuning of a problem ended: with a winner, or with the reason that there is none.
struct Outcome {
  Verdict verdict;
  StoredKernel kernel;
  std::string compiler;
  std::string compiler_version;
  std::map<std::string, Timing> finalists;  // by kernel id
  std::vector<std::string> beaten;          // ids, as in Winner
  double scale = 1;                         // from the candidates' times to the finalists'
  std::optional<TemplateFiles> files;
  std::vector<SolverResult> rivals;  // one for each solver that was asked
  std::string offered;               // a digest of what they offered
  std::optional<Footprint> footprint;

  static Outcome failure(Status status, std::string message) { return {{status, std::move(message)}}; }

  bool has_winner() const { return verdict.is_ok(); }

  /// Null unless a solver has won the entry.
  const SolverResult* winning_solver() const;

  /// The time of the vendor's own choice of algorithm; of two libraries', the lower.
  std::optional<double> vendor_default_us() const;

  Winner winner(const Subject& subject) const;

  Json to_json() const;
  static Outcome from_json(const Json& json);
};

/// Everything that is known of one subject, oldest first.
struct History {
  Subject subject;
  std::vector<CandidateRecord> candidates;
  std::vector<Outcome> outcomes;

  /// Null if there is none.
  const Outcome* last_win() const;

  /// Whether the kernel's last record proves it wrong.
  bool disproves(const StoredKernel& kernel) const;

  /// The latest record of each template and parameters, with all times on the scale of the last finals.
  std::vector<CandidateRecord> current_candidates() const;
};

}  // namespace temper
