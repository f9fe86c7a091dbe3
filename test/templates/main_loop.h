// Finds a kernel's main loop in llvm-objdump's listing of AMD code, and counts its instructions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <iterator>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"

namespace temper {

/// One wave's instructions in one pass through a loop of gfx9 code.
struct LoopCounts {
  int64_t matrix, global_loads, lds_reads, lds_writes, other_vector, barriers;
  int64_t load_distance;  // the fewest matrix instructions between a global load and the wait that covers it

  /// The same for each `wanted` matrix instructions, rounded up.
  LoopCounts per(int64_t wanted) const {
    const auto scaled = [&](int64_t count) { return (count * wanted + matrix - 1) / matrix; };
    return {.matrix = wanted,
            .global_loads = scaled(global_loads),
            .lds_reads = scaled(lds_reads),
            .lds_writes = scaled(lds_writes),
            .other_vector = scaled(other_vector),
            .barriers = scaled(barriers),
            .load_distance = load_distance};
  }
};

struct MainLoop {
  std::vector<std::string> instructions;  // with their operands

  /// Of the loops in `listing` whose only other branches leave them, the one with the most instructions that start
  /// with `work`.
  static MainLoop find(const std::string& listing, const std::string& work) {
    const Code code(listing);
    MainLoop best;
    for (int64_t last = 0; last < std::ssize(code.targets); ++last) {
      const int64_t first = code.targets[last];
      if (first < 0 || first > last) continue;
      const MainLoop loop = {{code.instructions.begin() + first, code.instructions.begin() + last + 1}};
      const bool is_straight = std::none_of(code.targets.begin() + first, code.targets.begin() + last,
                                            [&](int64_t other) { return first <= other && other <= last; });
      if (is_straight && loop.count({work}) > best.count({work})) best = loop;
    }
    return best;
  }

  /// For a loop of cdna::Regions that has rare branches: the last memory region and matrix region with MFMAs, leaving
  /// out all that a branch can skip.
  static MainLoop find_usual_step(const std::string& listing) {
    const Code code(listing);
    std::vector<int64_t> ends;  // of matrix regions
    bool has_multiplied = false;
    for (int64_t i = 0; i < std::ssize(code.instructions); ++i) {
      has_multiplied |= code.instructions[i].starts_with("v_mfma");
      if (code.instructions[i] == "s_setprio 0" && std::exchange(has_multiplied, false)) ends.push_back(i);
    }
    MainLoop step;
    for (int64_t i = ends.at(ends.size() - 2); i < ends.back();) {
      step.instructions.push_back(code.instructions[i]);
      i = i < code.targets[i] && code.targets[i] <= ends.back() ? code.targets[i] : i + 1;
    }
    return step;
  }

  /// The mnemonics, in their order.
  std::vector<std::string> starting_with(const std::vector<std::string>& prefixes) const {
    std::vector<std::string> found;
    for (const std::string& instruction : instructions) {
      if (starts_with_any(instruction, prefixes)) found.push_back(instruction.substr(0, instruction.find(' ')));
    }
    return found;
  }

  int64_t count(const std::vector<std::string>& prefixes) const { return std::ssize(starting_with(prefixes)); }

  LoopCounts counts() const {
    return {.matrix = count({"v_mfma"}),
            .global_loads = count(global_loads),
            .lds_reads = count(lds_reads),
            .lds_writes = count(lds_writes),
            .other_vector = count({"v_"}) - count({"v_mfma"}),
            .barriers = count({"s_barrier"}),
            .load_distance = load_distance()};
  }

  static inline const std::vector<std::string> global_loads = {"buffer_load", "global_load", "flat_load"};
  static inline const std::vector<std::string> lds_reads = {"ds_read", "ds_load"};
  static inline const std::vector<std::string> lds_writes = {"ds_write", "ds_store"};

 private:
  struct Code {
    explicit Code(const std::string& listing) {
      std::vector<int64_t> addresses;
      for (const std::string& line : split(listing, "\n")) {
        const size_t comment = line.find("// ");  // then the address and the encoding
        if (!line.starts_with('\t') || comment == std::string::npos) continue;
        const std::vector<std::string> words = split(line.substr(0, comment), " \t");
        const int64_t address = std::stoll(line.substr(comment + 3), nullptr, 16);
        const bool is_branch = words.front().starts_with("s_cbranch") || words.front() == "s_branch";
        instructions.push_back(join(words, " "));
        addresses.push_back(address);
        targets.push_back(is_branch ? address + 4 + int64_t{4} * static_cast<int16_t>(std::stoi(words.at(1))) : -1);
      }
      for (int64_t& target : targets) {
        if (target >= 0) target = std::ranges::lower_bound(addresses, target) - addresses.begin();
      }
    }

    std::vector<std::string> instructions;
    std::vector<int64_t> targets;  // the index of the instruction that each branches to, or -1
  };

  static bool starts_with_any(const std::string& instruction, const std::vector<std::string>& prefixes) {
    return std::ranges::any_of(prefixes, [&](const std::string& prefix) { return instruction.starts_with(prefix); });
  }

  /// Loads return in order, so vmcnt(N) waits for all but the last N. Three passes reach the steady state.
  int64_t load_distance() const {
    const std::string counter = "vmcnt(";
    std::deque<int64_t> in_flight;  // for each load, the matrix instructions before it
    int64_t matrix = 0;
    int64_t least = std::numeric_limits<int64_t>::max();
    for (size_t i = 0; i < 3 * instructions.size(); ++i) {
      const std::string& instruction = instructions[i % instructions.size()];
      if (instruction.starts_with("v_mfma")) ++matrix;
      if (starts_with_any(instruction, global_loads)) in_flight.push_back(matrix);
      const size_t wait = instruction.find(counter);
      if (wait == std::string::npos) continue;
      for (; in_flight.size() > std::stoul(instruction.substr(wait + counter.size())); in_flight.pop_front()) {
        least = std::min(least, matrix - in_flight.front());
      }
    }
    return least;
  }
};

}  // namespace temper
