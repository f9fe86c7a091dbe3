// Finds a kernel's main loop in llvm-objdump's listing of AMD code.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "base/text.h"

namespace temper {

struct MainLoop {
  std::vector<std::string> mnemonics;

  /// Of the loops in `listing` that have no branch inside, the one with the most instructions that start with `work`.
  static MainLoop find(const std::string& listing, const std::string& work) {
    std::vector<std::string> mnemonics;
    std::vector<int64_t> addresses;
    MainLoop best;
    for (const std::string& line : split(listing, "\n")) {
      const size_t comment = line.find("// ");  // then the address and the encoding
      if (!line.starts_with('\t') || comment == std::string::npos) continue;
      const std::vector<std::string> words = split(line.substr(0, comment), " \t");
      mnemonics.push_back(words.front());
      addresses.push_back(std::stoll(line.substr(comment + 3), nullptr, 16));
      if (!words.front().starts_with("s_cbranch") && words.front() != "s_branch") continue;

      const auto words_ahead = static_cast<int16_t>(std::stoi(words.at(1)));
      if (words_ahead >= 0) continue;
      const auto first = std::ranges::lower_bound(addresses, addresses.back() + 4 + 4 * words_ahead);
      const MainLoop loop = {{mnemonics.begin() + (first - addresses.begin()), mnemonics.end()}};
      if (loop.count({"s_cbranch", "s_branch"}) == 1 && loop.count({work}) > best.count({work})) best = loop;
    }
    return best;
  }

  /// In their order.
  std::vector<std::string> starting_with(const std::vector<std::string>& prefixes) const {
    std::vector<std::string> found;
    std::ranges::copy_if(mnemonics, std::back_inserter(found), [&](const std::string& mnemonic) {
      return std::ranges::any_of(prefixes, [&](const std::string& prefix) { return mnemonic.starts_with(prefix); });
    });
    return found;
  }

  int64_t count(const std::vector<std::string>& prefixes) const { return std::ssize(starting_with(prefixes)); }
};

}  // namespace temper
