#pragma once

#include <cstdint>
#include <random>
#include <unordered_map>

namespace temper::search {

/// Deals 0 to size - 1 in random order. This Fisher-Yates shuffle stores only the positions that it has disturbed.
class Shuffle {
 public:
  Shuffle(uint64_t size, uint64_t seed) : left_(size), random_(seed) {}

  bool done() const { return left_ == 0; }

  uint64_t next() {
    // The standard fixes the engine's output, but not that of its distributions.
    const uint64_t position = random_() % left_;
    const uint64_t dealt = at(position);
    moved_[position] = at(--left_);
    moved_.erase(left_);
    return dealt;
  }

 private:
  uint64_t at(uint64_t position) const {
    const auto found = moved_.find(position);
    return found == moved_.end() ? position : found->second;
  }

  uint64_t left_;
  std::mt19937_64 random_;
  std::unordered_map<uint64_t, uint64_t> moved_;
};

}  // namespace temper::search
