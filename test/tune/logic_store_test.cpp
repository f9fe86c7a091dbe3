#include "tune/logic_store.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "logic/logic_file.h"
#include "logic/selector.h"
#include "tune/merge_choice.h"

namespace temper {
namespace {

const DeviceInfo mi300 = DeviceInfo::typical(Target::parse("gfx942"));

Problem add(int64_t size) {
  return Problem::parse(fmt::format("op=elementwise dtype=fp32 function=add size={}", size));
}

Kernel kernel(size_t number) {
  const CandidateSpace space(SpaceDefinition(Catalog().get("elementwise_vector", {})), add(4096), mi300);
  return space.kernel(space.points().at(number));
}

Winner winner(int64_t size, size_t kernel_number, double time_us) {
  return {mi300, "made up", add(size), {StoredKernel::of(kernel(kernel_number), mi300.target), time_us}};
}

TEST(LogicStore, WinnersThatWaitForARewriteAreSuggestedAndLoseNobodysEntries) {
  const TemporaryFolder folder;
  Winner usual = winner(4096, 0, 50);
  update_logic(folder.path(), mi300, add(1).operation(), [&](Logic& logic) {
    for (int64_t i = 1; i <= 600; ++i) logic.entries[add(4096 * i)] = usual.entry;
  });
  LogicStore ours(folder.path(), Catalog());
  LogicStore theirs(folder.path(), Catalog());
  const Kernel untuned = *Selector({}, Catalog(), mi300).select(add(1024)).kernel;
  EXPECT_THAT(ours.first_guesses(add(1024), mi300), testing::ElementsAre(untuned, kernel(0)));
  ours.accept(winner(1024, 1, 1));
  theirs.accept(winner(2048, 2, 5));
  EXPECT_THAT(ours.first_guesses(add(1024), mi300), testing::ElementsAre(untuned, kernel(1), kernel(0)));

  theirs.save();
  for (int64_t i = 601; i <= 800; ++i) {
    usual.problem = add(4096 * i);
    ours.accept(usual);
  }
  ours.save();
  EXPECT_THAT(ours.first_guesses(add(1024), mi300),
              testing::UnorderedElementsAre(untuned, kernel(1), kernel(2), kernel(0)));
  EXPECT_EQ(load_logic(folder.path()).at(0).entries.size(), 802);
}

TEST(MergeChoice, KeepsASolverUntilItLoses) {
  Winner held = winner(4096, 0, 50);
  held.entry.solver = {{"toy", "1.0", "mode=fast"}, 10};
  Winner faster = winner(4096, 1, 40);
  const MergeChoice untried = choose_among({held, faster});
  EXPECT_EQ(untried.winner.entry.kernel, faster.entry.kernel);
  EXPECT_TRUE(untried.winner.entry.solver);
  EXPECT_FALSE(untried.is_settled);

  faster.solvers = {"toy"};
  faster.beaten = {held.entry.kernel.id()};
  const MergeChoice tried = choose_among({held, faster});
  EXPECT_FALSE(tried.winner.entry.solver);
  EXPECT_TRUE(tried.is_settled);
}

}  // namespace
}  // namespace temper
