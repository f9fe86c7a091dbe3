// What the templates make of values that are not finite, or huge. Every right result here is known exactly.
#include <bit>
#include <cmath>
#include <map>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "device/emu/emulator.h"
#include "environment.h"
#include "runtime/kernel_loader.h"
#include "space/catalog.h"

namespace temper {
namespace {

using testing::Each;
using testing::FloatEq;
using testing::NanSensitiveFloatEq;
using testing::Pointwise;

constexpr int dim = 24;  // so that rows straddle the waves that join splits
constexpr int keys = 72;
constexpr float highest = 0x1.FEp127F;  // of bf16

struct Way {
  std::string name, arch, template_name, parameters;
};

void PrintTo(const Way& way, std::ostream* stream) { *stream << way.name; }

Target emulated(const std::string& arch) {
  Target target = Target::parse(arch);
  target.emulated = true;
  return target;
}

/// A row of a head for each query or key.
std::vector<float> rows(size_t count, float value) { return std::vector<float>(count * dim, value); }

void fill_rows(std::vector<float>& all, int64_t first, int64_t end, float value) {
  std::fill(all.begin() + first * dim, all.begin() + end * dim, value);
}

class AttentionValues : public testing::TestWithParam<Way> {
 protected:
  /// For one head, in bf16. Returns o.
  std::vector<float> run(const std::string& fields) {
    const Problem problem =
        Problem::parse(fmt::format("op=attention dtype=bf16 heads=1 head_dim={} lse=true bias={} {}", dim,
                                   bias.empty() ? "none" : "bf16", fields));
    const Kernel kernel = Kernel::parse(Catalog().get(GetParam().template_name, {}), GetParam().parameters);
    const auto executable = loader_.load(kernel, problem);
    lse.assign(q.size() / dim, 0);
    const std::vector<void*> buffers = {upload(narrowed(q)), upload(narrowed(k)),    upload(narrowed(v)),
                                        upload(narrowed(q)), upload(narrowed(bias)), upload(lse),
                                        upload(starts),      upload(starts)};
    void* workspace = upload(std::vector<char>(executable->workspace_bytes()));
    executable->run({buffers, problem.scalars(), workspace}, nullptr);

    device_->download(lse.data(), buffers[5], sizeof(float) * lse.size(), nullptr);
    std::vector<uint16_t> narrow(q.size());
    device_->download(narrow.data(), buffers[3], sizeof(uint16_t) * narrow.size(), nullptr);
    std::vector<float> o(narrow.size());
    std::ranges::transform(narrow, o.begin(), [](uint32_t bits) { return std::bit_cast<float>(bits << 16); });
    return o;
  }

  void TearDown() override {
    for (void* memory : allocations_) device_->release(memory);
  }

  std::vector<float> q = rows(keys, 0), k = rows(keys, 0), v = rows(keys, 1), bias, lse;
  std::vector<int32_t> starts;

 private:
  static std::vector<uint16_t> narrowed(const std::vector<float>& values) {
    std::vector<uint16_t> narrow(values.size());
    std::ranges::transform(values, narrow.begin(), [](float value) { return std::bit_cast<uint32_t>(value) >> 16; });
    return narrow;
  }

  template <class T>
  void* upload(const std::vector<T>& values) {
    if (values.empty()) return nullptr;
    void* memory = allocations_.emplace_back(device_->allocate(sizeof(T) * values.size()));
    device_->upload(memory, values.data(), sizeof(T) * values.size(), nullptr);
    return memory;
  }

  ScopedVariable no_nvrtc_{"TEMPER_NVRTC", "none"};  // other tests compile for the GPU
  ScopedVariable no_hiprtc_{"TEMPER_HIPRTC", "none"};
  std::unique_ptr<Device> device_ = open_emulator(emulated(GetParam().arch));
  KernelLoader loader_{*device_};
  std::vector<void*> allocations_;
};

TEST_P(AttentionValues, ANanStaysInItsPackedSequence) {
  starts = {0, 20, 20, keys};
  v[size_t{20} * dim] = NAN;
  std::vector<float> expected = rows(keys, 1);
  for (size_t query = 20; query < keys; ++query) expected[query * dim] = NAN;
  EXPECT_THAT(run("batch=3 seq_q=52 seq_k=52 varlen=true total_q=72 total_k=72"),
              Pointwise(NanSensitiveFloatEq(), expected));
}

TEST_P(AttentionValues, AKeyReachesOnlyTheQueriesThatSeeIt) {
  fill_rows(v, 10, 11, -INFINITY);
  k[size_t{40} * dim + 3] = NAN;
  std::vector<float> expected = rows(keys, 1);
  fill_rows(expected, 10, 15, -INFINITY);
  fill_rows(expected, 40, 45, NAN);
  EXPECT_THAT(run("seq_q=72 seq_k=72 mask=causal window=5"), Pointwise(NanSensitiveFloatEq(), expected));
  EXPECT_THAT(lse[39], FloatEq(std::log(5.0F)));
  EXPECT_THAT(lse[40], testing::IsNan());
}

TEST_P(AttentionValues, ABiasOfMinusInfinityHidesItsKey) {
  q = rows(3, 0);
  fill_rows(k, 7, 8, NAN);
  fill_rows(v, 8, 9, NAN);
  bias.assign(size_t{3} * keys, -INFINITY);
  bias[70] = bias[keys + 70] = 0;
  bias[keys + 2] = NAN;
  std::vector<float> expected = rows(3, 1);
  fill_rows(expected, 1, 2, NAN);
  fill_rows(expected, 2, 3, 0);
  EXPECT_THAT(run("seq_q=3 seq_k=72"), Pointwise(NanSensitiveFloatEq(), expected));
  EXPECT_EQ(lse[2], -INFINITY);
}

TEST_P(AttentionValues, TheLowestOrHighestBiasOnEveryKeyGivesTheMean) {
  q = rows(2, 1);
  fill_rows(k, 0, 9, 1);
  fill_rows(v, 64, keys, 19);
  bias.assign(keys, -highest);
  bias.resize(size_t{2} * keys, highest);
  EXPECT_THAT(run("seq_q=2 seq_k=72"), Each(3));
  EXPECT_THAT(lse, testing::ElementsAre(-highest, highest));
}

TEST_P(AttentionValues, TheGreatestOfHugeScoresTakesAllTheWeight) {
  fill_rows(v, 50, 51, 5);
  for (const size_t biases : {0, keys}) {
    bias.assign(biases, 1);
    // The last two overflow fp32, in the products or only in the scores.
    for (const auto& [size, scale] : std::map<float, double>{{0x1p20F, 0.3}, {0x1p100F, 0.3}, {1, 1e38}}) {
      for (const float sign : {1.0F, -1.0F}) {
        q = rows(1, size);
        k = rows(keys, 2 * sign * size);
        fill_rows(k, 50, 51, (2 * sign + 1) * size);
        EXPECT_THAT(run(fmt::format("seq_q=1 seq_k=72 scale={}", scale)), Each(5)) << sign * size << ", " << biases;
      }
    }
  }
}

TEST_P(AttentionValues, AKeyWhoseScoreOverflowsDownwardsCountsWhereverItLiesAmongHiddenOnes) {
  // Query i has a bias only for key i, but for the last query, which has none.
  q = rows(keys, 0x1p100F);
  k = rows(keys, -0x1p100F);
  bias.assign(size_t{keys} * keys, -INFINITY);
  std::vector<float> expected = rows(keys, 0);
  for (int key = 0; key < keys - 1; ++key) {
    bias[size_t{keys + 1} * key] = 0;
    fill_rows(v, key, key + 1, static_cast<float>(key + 1));
    fill_rows(expected, key, key + 1, static_cast<float>(key + 1));
  }
  v[size_t{30} * dim] = expected[size_t{30} * dim] = NAN;
  for (const char* window : {"0", "3", "21"}) {
    EXPECT_THAT(run(fmt::format("seq_q=72 seq_k=72 window={}", window)), Pointwise(NanSensitiveFloatEq(), expected))
        << window;
  }
}

TEST_P(AttentionValues, ANanInAValueExcusesNoOtherFault) {
  q = rows(2, 0);
  bias.assign(size_t{2} * keys, 0);
  bias[3] = bias[keys + 3] = bias[keys + 60] = -INFINITY;
  fill_rows(k, 3, 4, NAN);
  fill_rows(v, 60, 61, NAN);
  std::vector<float> expected = rows(2, 1);
  fill_rows(expected, 0, 1, NAN);
  EXPECT_THAT(run("seq_q=2 seq_k=72"), Pointwise(NanSensitiveFloatEq(), expected));
  EXPECT_THAT(lse, testing::ElementsAre(FloatEq(std::log(71.0F)), FloatEq(std::log(70.0F))));
}

TEST_P(AttentionValues, TheMeanOfTheHighestValuesIsFinite) {
  q = rows(1, 1);
  fill_rows(k, 0, 9, 0.25);
  v = rows(keys, highest);
  EXPECT_THAT(run("seq_q=1 seq_k=72"), Each(highest));
}

const std::string portable = "waves=1 wave_q=16 prefetch=1 tile_k=32 q_in_lds=0 aligned=1 ";
const std::string cdna = "waves=8 tile_k=64 bias_aligned=1 ";
const std::string hopper =
    "consumers=2 tile_k=32 q_in_lds=0 stages=4 blocks=1 split_rounds=1 sorted_rounds=2 persistent=1 prefetch=0 ";

INSTANTIATE_TEST_SUITE_P(, AttentionValues,
                         testing::Values(Way{"Portable", "gfx942", "attention_mma", portable + "split_k=1"},
                                         Way{"PortableSplit", "gfx942", "attention_mma", portable + "split_k=4"},
                                         Way{"Cdna", "gfx942", "attention_cdna", cdna + "split_k=1"},
                                         Way{"CdnaSplit", "gfx950", "attention_cdna", cdna + "split_k=4"},
                                         Way{"Hopper", "sm_90a", "attention_hopper", hopper + "is_split=0"},
                                         Way{"HopperSplit", "sm_90a", "attention_hopper", hopper + "is_split=1"}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace temper
