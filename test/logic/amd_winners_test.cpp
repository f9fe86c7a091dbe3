// Compares the search space and the untuned choice with the tiles that won in AMD's own tuning of an MI300X. It prints
// the figures of docs/performance.md.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/csv.h"
#include "base/files.h"
#include "base/process.h"
#include "core/binding.h"
#include "logic/selector.h"
#include "space/candidate_space.h"
#include "space/catalog.h"

namespace temper {
namespace {

using Tile = std::array<int64_t, 2>;

struct Winner {
  Problem problem;
  Tile tile;
};

class AmdWinners : public testing::Test {
 protected:
  void SetUp() override {
    const fs::path path = fs::path(environment("TEMPER_TEST_DATA").value_or("")) / "amd-winners/gfx942.csv";
    if (!fs::exists(path)) GTEST_SKIP() << "needs $TEMPER_TEST_DATA/amd-winners/gfx942.csv";
    const CsvTable table = read_csv(path, {"dtype"});
    for (const CsvRow& row : table.rows) {
      const auto cell = [&](const char* name) { return row.cells[table.column(name)]; };
      std::string text = "op=gemm";
      for (const char* name : {"dtype", "layout", "m", "n", "k", "batch"})
        text += fmt::format(" {}={}", name, cell(name));
      winners.push_back({Problem::parse(text), {std::stoll(cell("tile_m")), std::stoll(cell("tile_n"))}});
    }
  }

  std::vector<SpaceDefinition> spaces_of(const Problem& problem) const {
    std::vector<SpaceDefinition> spaces;
    for (const auto& tmpl : catalog.templates()) {
      if (tmpl->operation == &problem.operation()) spaces.emplace_back(tmpl);
    }
    return spaces;
  }

  Tile tile_of(const Kernel& kernel, const Problem& problem) const {
    const Binding binding(kernel, problem, mi300);
    return {binding[kernel.tmpl->scope.find("tile_m").value()], binding[kernel.tmpl->scope.find("tile_n").value()]};
  }

  /// Only the winner's tile is enumerated, which takes a hundredth of the time.
  bool is_searched(const Winner& winner) const {
    return std::ranges::any_of(spaces_of(winner.problem), [&](SpaceDefinition space) {
      for (size_t side = 0; const char* name : {"tile_m", "tile_n"}) {
        const std::optional<size_t> parameter = space.tmpl->find_parameter(name);
        if (!parameter) return false;
        std::erase_if(space.values[*parameter], [&](int64_t value) { return value != winner.tile[side]; });
        ++side;
      }
      const CandidateSpace candidates(space, winner.problem, mi300);
      return !candidates.points().empty() && !candidates.definition().hints.empty();  // it drops those that leave none
    });
  }

  const DeviceInfo mi300 = DeviceInfo::typical(Target::parse("gfx942"));
  Catalog catalog;
  std::vector<Winner> winners;
};

TEST_F(AmdWinners, AreAmongTheCandidatesThatTheHintsLeave) {
  const int64_t searched = std::ranges::count_if(winners, [&](const Winner& each) { return is_searched(each); });
  fmt::print("{} of {} tiles are searched\n", searched, winners.size());
  EXPECT_GE(100 * searched, 97 * std::ssize(winners));
}

TEST_F(AmdWinners, HaveFewEnoughCandidates) {
  size_t most = 0;
  size_t all = 0;
  for (const auto& [problem, tile] : winners) {
    size_t count = 0;
    for (const SpaceDefinition& space : spaces_of(problem))
      count += CandidateSpace(space, problem, mi300).points().size();
    EXPECT_LE(count, 3100) << problem.text();
    most = std::max(most, count);
    all += count;
  }
  fmt::print("a size has {} candidates on average, and at most {}\n", all / winners.size(), most);
}

TEST_F(AmdWinners, AreOftenNearTheChoiceWithNoLogic) {
  const Selector selector({}, catalog, mi300);
  const auto are_near = [](int64_t a, int64_t b) { return 2 * std::max(a, b) <= 3 * std::min(a, b); };
  // Changes to the model are judged by the first row and every second one after it. The others are held out.
  for (const size_t first : {0, 1}) {
    int64_t sizes = 0;
    int64_t near = 0;
    for (size_t i = first; i < winners.size(); i += 2, ++sizes) {
      const auto& [problem, theirs] = winners[i];
      const Tile ours = tile_of(*selector.select(problem, {}).kernel, problem);
      if (std::ranges::equal(ours, theirs, are_near)) ++near;
    }
    fmt::print("{}: {} of {} choices are within 1.5 times on both sides\n", first == 0 ? "in view" : "held out", near,
               sizes);
    EXPECT_GE(100 * near, 45 * sizes);
  }
}

}  // namespace
}  // namespace temper
