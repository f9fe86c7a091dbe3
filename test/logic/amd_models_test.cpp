// The models of time on AMD's GPUs, where no kernel has been timed: their constants, and what they choose.
#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/binding.h"
#include "logic/selector.h"
#include "space/architecture.h"
#include "space/candidate_space.h"
#include "space/cards.h"
#include "space/catalog.h"
#include "space/model.h"

namespace temper {
namespace {

std::vector<std::string> constants_of(const Template& tmpl) {
  std::vector<std::string> names;
  for (const DerivedValue& constant : model_constants(tmpl)) names.push_back(tmpl.scope[constant.slot].name);
  return names;
}

double estimate(const std::string& template_name, const Problem& problem, const DeviceInfo& device) {
  const SpaceDefinition space(Catalog().get(template_name, {}));
  return Binding(default_kernel(space, problem, device).value(), problem, device).estimate();
}

TEST(AmdModels, TakeNoRateFromTheH100) {
  const Catalog catalog;
  const Target h100 = Target::parse("sm_90a");
  for (Architecture each : architectures()) {
    const Target target = Target::parse(each.names[0]);
    if (!target.is_amd()) continue;
    std::set<std::string> known;
    for (const auto& tmpl : catalog.templates()) {
      for (const std::string& name : constants_of(*tmpl)) {
        known.insert(name);
        if (!name.ends_with("_per_ns") || !tmpl->runs_on(target) || !tmpl->runs_on(h100)) continue;
        EXPECT_TRUE(each.constants[tmpl->name].contains(name) || each.constants["all"].contains(name))
            << target.arch << ".yaml lacks " << name << " of " << tmpl->name;
      }
    }
    for (const auto& [name, value] : each.constants["all"]) EXPECT_THAT(known, testing::Contains(name)) << target.arch;
  }
}

TEST(AmdModels, PredictBetweenAQuarterOfEachCardsPublishedPeaksAndAllOfThem) {
  const Problem square = Problem::parse("op=gemm dtype=fp16 layout=TN m=8192 n=8192 k=8192");
  const Problem thin = Problem::parse("op=gemm dtype=fp16 layout=TN m=16384 n=1 k=16384");
  // TFLOP/s and GB/s.
  for (const auto& [card, teraflops, gigabytes] : std::vector<std::tuple<std::string, double, double>>{
           {"MI50", 26.5, 1024},
           {"MI100", 184.6, 1229},
           {"MI210", 181, 1638},
           {"MI300X", 1307, 5300},
           {"MI355X", 2517, 8000},
           {"RX 6900 XT", 46, 512},
           {"RX 7900 XTX", 123, 960},
           {"RX 9070 XT", 195, 640},
       }) {
    const Selector selector({}, Catalog(), named_device(card, {}));
    const auto share_of_peak = testing::AllOf(testing::Gt(0.25), testing::Lt(1.0));
    EXPECT_THAT(square.flops() / (selector.select(square).time_us * 1e6 * teraflops), share_of_peak) << card;
    EXPECT_THAT(2.0 * 16384 * 16384 / (selector.select(thin).time_us * 1e3 * gigabytes), share_of_peak) << card;
  }
}

TEST(AmdModels, RankTheGemmsByWhatTheyAreFor) {
  for (const char* card : {"MI210", "MI300X", "MI355X"}) {
    const DeviceInfo device = named_device(card, {});
    for (const char* dtype : {"bf16", "int8", "fp32"}) {
      const Problem large = Problem::parse(fmt::format("op=gemm dtype={} layout=TN m=8192 n=8192 k=8192", dtype));
      EXPECT_LT(estimate("gemm_cdna", large, device), estimate("gemm_mma", large, device)) << card << " " << dtype;
      EXPECT_LT(estimate("gemm_mma", large, device), estimate("gemm_tiled", large, device)) << card << " " << dtype;
    }
    const Selector selector({}, Catalog(), device);
    for (const int64_t tokens : {5, 16, 32}) {
      for (const char* weights : {"4096 k=4096", "6144 k=4096", "4096 k=14336", "1280 k=8192"}) {
        for (const std::string& sizes :
             {fmt::format("n={} m={}", tokens, weights), fmt::format("m={} n={}", tokens, weights)}) {
          const Selection selection = selector.select(Problem::parse("op=gemm dtype=bf16 layout=TN " + sizes));
          EXPECT_EQ(selection.kernel->tmpl->name, "gemm_skinny") << card << " " << sizes;
        }
      }
    }
  }
}

}  // namespace
}  // namespace temper
