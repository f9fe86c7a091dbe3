#include <fstream>

#include <gmock/gmock.h>

#include "core/launch_plan.h"
#include "environment.h"
#include "export/made_up_bundle.h"
#include "logic/logic_file.h"
#include "runtime/kernel_provider.h"
#include "space/generate.h"

namespace temper {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const DeviceInfo mi300 = DeviceInfo::typical(Target::parse("gfx942"));

class Bundles : public testing::Test {
 protected:
  std::string write(BundleRequest request) {
    std::string bytes = write_bundle(assemble_bundle(std::move(request), made_up_code));
    write_file_atomically(path_, bytes);
    return bytes;
  }

  std::string write_small() {
    return write(
        {.targets = {mi300.target}, .problems = {Problem::parse("op=elementwise dtype=fp32 function=add size=9")}});
  }

  /// Not by a rename, so that an open bundle sees it.
  void overwrite(const std::string& bytes) const { std::ofstream(path_, std::ios::binary) << bytes; }

  TemporaryFolder folder_;
  fs::path path_ = folder_ / "some kernels";
};

TEST_F(Bundles, PickAsTheirLogicDoesAndHaveTheRightCodeForEverySize) {
  for (const char* arch : {"gfx942", "sm_90a"}) {
    const DeviceInfo device = DeviceInfo::typical(Target::parse(arch));
    ProblemSampler sampler(1);
    const std::vector<Logic> logic = sampler.logic_for_every_operation(device, 200);
    write({.logic = logic, .targets = {device.target}});
    const Selector from_logic(logic, Catalog(), device);
    const auto bundled = bundled_provider(path_, device);

    std::map<Match, int> matches;
    std::array<int, 2> agreements{};
    for (int i = 0; i < 1200; ++i) {
      const Problem problem = sampler.valid(logic[i % logic.size()].operation->name, i % 5 == 0);
      const SelectionLimits limits = i % 3 == 0 ? SelectionLimits{0, true} : SelectionLimits{};
      SCOPED_TRACE(problem.text() + " on " + arch);
      std::optional<Selection> expected;
      try {
        expected = from_logic.decide(problem, limits);
      } catch (const Unsupported&) {
        continue;
      }
      const Problem own = bundled->parse(problem.text());
      const Selection found = bundled->selector(own).decide(own, limits);
      ++matches[found.match];
      ASSERT_EQ(found.match == Match::exact, expected->match == Match::exact);
      ASSERT_TRUE(limits.allow(Binding(*found.kernel, own, device)));
      // A compiler has more kernels to choose from, but where it picks a winner that the bundle has, so should that.
      if (expected->match == Match::nearest &&
          bundled->selector(own).section()->code.contains(code_key(*expected->kernel, problem)))
        ++agreements.at(found.kernel->text() == expected->kernel->text() ? 1 : 0);
      if (found.match == Match::exact) {
        ASSERT_EQ(found.kernel->text(), expected->kernel->text());
      }
      const Kernel with_source{Catalog().get(found.kernel->tmpl->name, {}), found.kernel->parameters};
      ASSERT_EQ(bundled->code(*found.kernel, own),
                made_up_code({{generate_source(Binding(with_source, problem, device))}})[0]);
    }
    for (const Match match : {Match::exact, Match::nearest, Match::fallback}) EXPECT_GT(matches[match], 10);
    EXPECT_GT(agreements[1], 5 * agreements[0]);
  }
}

TEST_F(Bundles, ADefaultSplitsAHugeKAndAnotherTypeIsRefusedWithTheWayOut) {
  Logic logic = empty_logic(mi300);
  const Problem tuned = gemm("dtype=bf16 layout=TN m=4096 n=4096 k=4096");
  add_entry(logic, tuned, *Selector({}, Catalog(), mi300).select(tuned).kernel, 200);
  write({.logic = {logic}, .targets = {mi300.target}});
  const auto bundled = bundled_provider(path_, mi300);
  const auto select = [&](const char* text) {
    const Problem problem = bundled->parse(text);
    return bundled->selector(problem).select(problem).kernel->text();
  };
  EXPECT_THAT(select("op=gemm dtype=bf16 layout=TN m=2 n=2 k=8000001"), testing::ContainsRegex("split_k=(128|512)"));
  EXPECT_THAT([&] { select("op=gemm dtype=bf16 layout=NN m=2 n=2 k=2"); }, throws<Unsupported>("'temper export'"));
  EXPECT_THAT([&] { select("op=conv"); }, throws<Unsupported>("holds no 'conv' kernel for gfx942"));
  EXPECT_THAT([&] { select("m=2"); }, throws<InputError>("names no op"));
  EXPECT_THAT([&] { bundled_provider(path_, DeviceInfo::typical(Target::parse("sm_80"))); },
              throws<Unsupported>("holds kernels for gfx942, and this device is sm_80"));
}

// A batch of 2^24 fits a grid only with one wave to a block, and such a kernel must not serve ordinary sizes.
TEST_F(Bundles, TakeNoOddKernelOfAFastTemplateForAnExtremeSize) {
  const BundleRequest request{.targets = {Target::parse("gfx90a")},
                              .problems = {gemm("dtype=bf16 layout=TN m=136 n=72 k=264")}};
  const BundleContents contents = assemble_bundle(request, made_up_code);
  std::vector<std::string> matrix_kernels;
  for (const DefaultKernel& each : contents.sections.at(0).defaults) {
    if (each.kernel.tmpl->name == "gemm_mma") matrix_kernels.push_back(each.kernel.text());
  }
  EXPECT_THAT(matrix_kernels, testing::Contains(HasSubstr("vector_a=1 vector_b=1")));
  EXPECT_THAT(matrix_kernels, testing::Each(HasSubstr("waves_m=2 waves_n=2")));
}

TEST_F(Bundles, HoldEachCodeObjectOnce) {
  Logic logic = empty_logic(mi300);
  for (const int split : {1, 2, 4}) {
    const Kernel kernel = tiled_kernel(fmt::format("tile_m=16 tile_n=16 buffer_loads=0 split_k={}", split));
    for (const int m : {100, 200})
      add_entry(logic, gemm(fmt::format("dtype=bf16 layout=TN m={} n=9 k={}", m, 512 * split)), kernel, 1);
  }
  Logic other_card = logic;
  other_card.device.compute_units = 228;
  const BundleRequest request{.logic = {logic, other_card}, .targets = {mi300.target}};
  const CodeMaker all_alike = [](const std::vector<CodeOrder>& orders) {
    EXPECT_EQ(std::ranges::count(orders, "none", &CodeOrder::tuned_with), 1);
    EXPECT_GT(orders.size(), 1);
    return std::vector<std::string>(orders.size(), "code");
  };
  EXPECT_EQ(assemble_bundle(request, all_alike).code.size(), 1);
}

TEST_F(Bundles, AnyDamageIsRejectedByName) {
  const std::string bytes = write_small();
  const auto opening = [&] { Bundle{path_}; };
  const auto is_rejected = testing::ThrowsMessage<InputError>(HasSubstr(path_.string() + ": this bundle "));
  for (size_t at = 0; at < bytes.size(); at += at < 300 || at + 200 > bytes.size() ? 1 : 37) {
    std::string changed = bytes;
    changed[at] = static_cast<char>(changed[at] ^ (1 << at % 8));
    overwrite(changed);
    ASSERT_THAT(opening, is_rejected) << "a bit of byte " << at;
    overwrite(bytes.substr(0, at));
    ASSERT_THAT(opening, is_rejected) << "cut to " << at;
  }
  overwrite(bytes + "\n");
  EXPECT_THAT(opening, is_rejected);
  overwrite("temper-bundle 3 and whatever that has\n");
  EXPECT_THAT(opening, throws<InputError>("has version 3, and this Temper reads 2"));

  overwrite(bytes);
  const Bundle open(path_);
  overwrite(bytes.substr(0, bytes.size() - 1) + "!");
  EXPECT_THAT(
      [&] {
        for (size_t i = 0;; ++i) open.code(i);
      },
      throws<InputError>("fail their checksum"));
  EXPECT_THAT([&] { load_logic(path_); }, throws<InputError>("this is a bundle"));
}

// Checksums keep such bytes from the reader. Were one to pass, it must give a kernel or an error.
TEST(BundleSections, AreSafeToUseWhateverByteIsChanged) {
  const Problem problem = Problem::parse("op=elementwise dtype=fp32 function=add size=9");
  Logic logic = empty_logic(mi300, "elementwise");
  add_entry(logic, problem, *Selector({}, Catalog(), mi300).select(problem).kernel, 3);
  const std::string bytes =
      pack(assemble_bundle({.logic = {logic}, .targets = {mi300.target}}, made_up_code).sections.at(0));
  std::map<bool, size_t> outcomes;
  for (size_t at = 0; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] = static_cast<char>(changed[at] ^ (1 << at % 8));
    try {
      const Selector selector(unpack_bundle_section(changed, bundle_version, {}), mi300);
      const Problem own =
          Problem::parse("op=elementwise dtype=fp32 function=add size=999", {}, {selector.section()->operation});
      plan_launches(Binding(*selector.decide(own).kernel, own, mi300));
      ++outcomes[true];
    } catch (const Error&) {
      ++outcomes[false];
    }
  }
  EXPECT_GT(outcomes[true], 100);
  EXPECT_GT(outcomes[false], 100);
}

// The files are never written again: they stand for the bundles that users have.
TEST(StoredBundles, OfEachVersionStillOpen) {
  for (int version = 1; version <= bundle_version; ++version) {
    const auto bundled =
        bundled_provider(fmt::format(TEMPER_SOURCE_DIR "/test/export/version-{}.bundle", version), mi300);
    const Problem problem = bundled->parse("op=elementwise dtype=fp32 function=add size=1000");
    const Selection selection = bundled->selector(problem).select(problem);
    ASSERT_NE(selection.tuned_for, nullptr);
    EXPECT_EQ(*selection.tuned_for, problem);
    EXPECT_TRUE(selection.is_stale);  // the entry has a made-up hash
    EXPECT_EQ(selection.kernel->text(), "elementwise_vector width=4 threads=128 unroll=1 streaming=0 rounds=0");
    EXPECT_THAT(plan_launches(Binding(*selection.kernel, problem, mi300)).describe(),
                HasSubstr("grid: 2 x 1 x 1\n  block: 128 x 1 x 1"));
    EXPECT_THAT(bundled->code(*selection.kernel, problem), AllOf(testing::StartsWith("\177ELF"), HasSubstr("gfx942")));
  }
}

}  // namespace
}  // namespace temper
