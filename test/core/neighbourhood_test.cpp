#include "core/neighbourhood.h"

#include <algorithm>
#include <random>

#include <gtest/gtest.h>

namespace temper {
namespace {

TEST(Neighbourhood, FindsWhatAFullRankingDoesTiesIncluded) {
  std::mt19937_64 random(1);
  for (const size_t axes : {0, 1, 3, 9}) {
    const Operation operation{.fields = std::vector<Field>(axes, {.name = "size"})};
    const auto draw = [&](bool is_round) {
      Problem::Fields fields;
      for (size_t axis = 0; axis < axes; ++axis) {
        const uint64_t power = uint64_t{1} << random() % 12;
        fields.emplace_back(FieldValue{static_cast<int64_t>(is_round ? power : random() % (8 * power))});
      }
      return Problem(operation, fields);
    };
    for (const size_t size : {1, 17, 700}) {
      std::vector<Problem> problems;
      std::vector<const Problem*> pointers;
      while (problems.size() < size) problems.push_back(draw(problems.size() % 4 != 0));
      for (const Problem& problem : problems) pointers.push_back(&problem);
      const Neighbourhood neighbourhood(pointers);
      for (int i = 0; i < 90; ++i) {
        const Problem asked = draw(i % 2 == 0);
        const auto all = neighbourhood.rank(asked);
        const size_t count = std::array{1, 8, 64}[i % 3];
        const auto found = neighbourhood.find(asked, count);
        ASSERT_EQ(found.size(), std::min(count, size));
        for (size_t k = 0; k < found.size(); ++k)
          ASSERT_EQ(std::pair(found[k].index, found[k].octaves), std::pair(all[k].index, all[k].octaves)) << axes;
      }
    }
  }
}

}  // namespace
}  // namespace temper
