#pragma once

#include <optional>
#include <vector>

#include "core/entry_group.h"
#include "core/kernel_supply.h"

namespace temper {

/// Chooses among the winners of one architecture and the defaults, for one card. It may be asked from many threads.
class WinnerTable {
 public:
  /// An entry guides the problems that are no further kin than `reach`.
  WinnerTable(std::vector<ResolvedLogic> logic, DeviceInfo device, Kinship reach);
  WinnerTable(const WinnerTable&) = delete;
  WinnerTable& operator=(const WinnerTable&) = delete;

  /// The problem's own entry, or else the default or nearby winner with the best predicted time; nothing if none serves
  /// the problem. Logic for other cards serves second. docs/logic.md has the rule.
  std::optional<Selection> select(const Problem& problem, const SelectionLimits& limits, const KernelSupply& supply,
                                  Explanation* explanation = nullptr) const;

  /// The winners around a problem that serve it, whether or not it has an entry.
  Explanation nearby_winners(const Problem& problem, const KernelSupply& supply) const;

  /// The problem's own entry, or else the nearest whose kernel serves it.
  std::optional<Consideration> nearest(const Problem& problem, const KernelSupply& supply) const;

  const DeviceInfo& device() const { return device_; }

  /// By the card's count of compute units, the closest first.
  const std::vector<EntryGroup>& groups() const { return groups_; }

 private:
  std::vector<ResolvedLogic> logic_;
  DeviceInfo device_;
  Kinship reach_;
  std::vector<EntryGroup> groups_;
};

}  // namespace temper
