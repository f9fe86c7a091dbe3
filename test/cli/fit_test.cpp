// `temper fit`, on journals of times that are made up from known constants.
#include <cmath>
#include <random>

#include "cli/sandbox.h"
#include "environment.h"
#include "export/made_up_bundle.h"
#include "logic/logic_file.h"
#include "logic/selector.h"
#include "runtime/kernel_provider.h"
#include "space/model.h"
#include "tune/refit.h"

namespace temper {
namespace {

const DeviceInfo mi250 = DeviceInfo::typical(Target::parse("gfx90a"));

Problem gemm(int m, int n, int k) {
  return Problem::parse(fmt::format("op=gemm dtype=fp16 layout=TN m={} n={} k={}", m, n, k));
}

/// A card with a third of the arithmetic and half the bandwidth that gemm_mma's own constants stand for.
const Constants truth = {{"launch_ns", 7000},  {"reduce_ns", 9000}, {"work_per_ns", 350},
                         {"latency_ns", 1100}, {"load_work", 120},  {"memory_bytes_per_ns", 420}};

class Fit : public Sandbox {
 protected:
  Fit() { set_constants(real_, "True", truth, {}); }

  double true_time_us(const Kernel& kernel, const Problem& problem) const {
    Binding binding(real_, problem, mi250);
    binding.choose(kernel.parameters);
    return binding.estimate() / 1e3;
  }

  /// Journals the valid ones of the template's defaults, with 3% of noise, and every eleventh five times as slow.
  std::vector<WorkItem> measure(const fs::path& results, int problems) {
    Journal journal(folder / results);
    std::vector<WorkItem> items;
    const auto size = [&] { return 16 << random_() % 10; };
    while (std::ssize(items) < problems) {
      const bool is_memory_bound = items.size() % 4 == 3;
      const int m = size();  // arguments are evaluated in any order
      const int n = is_memory_bound ? 16 : size();
      const Problem problem = is_memory_bound ? gemm(16384 + m, n, 4096) : gemm(m, n, 4 * size());
      items.push_back({problem});
      Template one_default = *tmpl_;
      for (const auto& values : tmpl_->defaults) {
        one_default.defaults = {values};
        const Kernel kernel =
            default_kernel(SpaceDefinition(std::make_shared<Template>(one_default)), problem, mi250).value();
        const double noise = (++timed_ % 11 == 0 ? 5 : 1) * (0.97 + 0.001 * static_cast<double>(random_() % 60));
        journal.add({problem, mi250}, CandidateRecord{.kernel = StoredKernel::of(kernel, mi250.target),
                                                      .verdict = {.timing = {noise * true_time_us(kernel, problem)}}});
      }
    }
    return items;
  }

  Selector selector(const fs::path& logic) const { return {load_logic(folder / logic), alone_, mi250}; }

  /// The worst factor between the estimate of the kernel that is selected and its true time, over untuned sizes.
  double worst_error(const Selector& selector) const {
    double worst = 1;
    for (const Problem& problem :
         {gemm(3000, 3000, 3000), gemm(96, 48, 30000), gemm(12000, 24, 6000), gemm(72, 72, 72)}) {
      const Kernel kernel = *selector.select(problem).kernel;
      const double ratio = Binding(kernel, problem, mi250).estimate() / 1e3 / true_time_us(kernel, problem);
      worst = std::max({worst, ratio, 1 / ratio});
    }
    return worst;
  }

  std::shared_ptr<const Template> tmpl_ = Catalog().get("gemm_mma", {});
  Catalog alone_ = Catalog({tmpl_});  // so that no other template's kernel is selected
  Template real_ = *tmpl_;
  std::mt19937_64 random_;
  int timed_ = 0;
};

TEST_F(Fit, FindsTheConstantsBehindTheTimesAndSelectionUsesThem) {
  measure("a", 12);
  measure("b", 12);
  const Problem tuned = Problem::parse("op=gemm dtype=bf16 layout=NN m=512 n=512 k=512");
  const Kernel winner = default_kernel(SpaceDefinition(tmpl_), tuned, mi250).value();
  const auto tune = [&](Logic& logic) {
    logic.accept({mi250, "", tuned, {StoredKernel::of(winner, mi250.target), true_time_us(winner, tuned)}});
  };
  update_logic(folder / "logic", mi250, tuned.operation(), tune);
  EXPECT_GT(worst_error(selector("logic")), 2);

  const std::string unfitted = read("logic/gfx90a-104cu-gemm.yaml");
  EXPECT_THAT(temper("fit a b --dry-run"), ExitsSaying(0, "better"));
  EXPECT_EQ(read("logic/gfx90a-104cu-gemm.yaml"), unfitted);

  EXPECT_THAT(temper("fit a b --template gemm_mma"), ExitsSaying(0, "stored 1 set of constants in logic"));
  const Constants found = load_logic(folder / "logic").at(0).models.at("gemm_mma").constants;
  for (const char* name : {"launch_ns", "reduce_ns", "work_per_ns", "memory_bytes_per_ns"})
    EXPECT_NEAR(found.at(name), truth.at(name), 0.1 * truth.at(name)) << name;
  EXPECT_LT(worst_error(selector("logic")), 1.15);
  EXPECT_FALSE(selector("logic").select(tuned).is_stale);

  const std::string fitted = read("logic/gfx90a-104cu-gemm.yaml");
  EXPECT_THAT(temper("fit a b"), ExitsSaying(0, "no better: the old constants stay"));
  update_logic(folder / "logic", mi250, tuned.operation(), tune);
  EXPECT_EQ(read("logic/gfx90a-104cu-gemm.yaml"), fitted);
  EXPECT_THAT(temper("merge logic -o merged"), Exits(0));
  EXPECT_EQ(read("merged/gfx90a-104cu-gemm.yaml"), fitted);
}

TEST_F(Fit, EachCardTakesTheClosestCardsConstantsFromLogicAndFromItsBundle) {
  const auto card = [](int64_t compute_units) {
    DeviceInfo device = mi250;
    device.compute_units = compute_units;
    return device;
  };
  const auto fitted = [&](const DeviceInfo& device, int64_t launch_ns, const std::string& formula) {
    Logic logic = empty_logic(device);
    logic.models["gemm_mma"] = {1, formula, {{"launch_ns", launch_ns}}};
    return logic;
  };
  const std::string formula = tmpl_->model.formula;
  const std::vector<Logic> logic = {fitted(card(100), 1'000'000, formula), fitted(card(200), 2'000'000, formula),
                                    fitted(card(120), 3'000'000, "another"),
                                    fitted(DeviceInfo::typical(Target::parse("emu:gfx90a")), 4'000'000, formula)};
  const Problem problem = gemm(64, 64, 64);
  const BundleRequest request{.logic = logic, .catalog = alone_, .targets = {mi250.target}, .problems = {problem}};
  write("b.bundle", write_bundle(assemble_bundle(request, made_up_code)));
  const auto milliseconds = [](const Selector& selector, const Problem& asked) {
    return std::lround(Binding(*selector.select(asked).kernel, asked, selector.device()).estimate() / 1e6);
  };
  for (const auto& [compute_units, expected] : std::map<int, int>{{4, 1}, {120, 1}, {160, 2}, {300, 2}}) {
    EXPECT_EQ(milliseconds({logic, alone_, card(compute_units)}, problem), expected) << compute_units;
    const auto bundled = bundled_provider(folder / "b.bundle", card(compute_units));
    const Problem asked = bundled->parse(problem.text());
    EXPECT_EQ(milliseconds(bundled->selector(asked), asked), expected) << compute_units;
  }
}

TEST_F(Fit, TuningOnAGpuEndsWithOneThatTheLogicAloneCanUse) {
  variables = {{"TEMPER_HIP", STAND_IN_HIP},
               {"TEMPER_HIPRTC", STAND_IN_HIP},
               {"STAND_IN_HIPRTC", environment("TEMPER_HIPRTC").value_or("")}};
  if (temper("devices").out.find("unusable") != std::string::npos) TEMPER_SKIP_WITHOUT_COMPILER("no hipRTC");
  write("mine/paced.hip", read_file(test_templates + "/paced.hip"));
  write("mine/paced.yaml", read_file(test_templates + "/paced.yaml") + "constants: {ns: 1}\nestimate: ns\n");
  paced_file("{from: 1, to: 8, step: 1}", "variant: 1");
  EXPECT_THAT(temper("tune p.yaml --templates mine --template paced --device hip:0"),
              ExitsSaying(0, "refitted paced's model of time"));

  const std::vector<Logic> logic = load_logic(folder / "logic");
  const Selector selector(logic, Catalog(), logic.at(0).device);
  const Problem problem = Problem::parse("op=elementwise dtype=fp32 function=add size=9");
  EXPECT_GT(Binding(*selector.select(problem).kernel, problem, selector.device()).estimate(), 10);
}

TEST_F(Fit, JudgesAFitOnlyByProblemsThatItNeverSaw) {
  // One constant for each problem would fit these perfectly, and predict nothing.
  write("mine/t.yaml", R"yaml(name: table
op: elementwise
source: t.hip
constants: {one: 1000, two: 1000, three: 1000, four: 1000}
estimate: one if size == 1 else two if size == 2 else three if size == 3 else four
launches: [{kernel: add, grid: [1], block: [64]}]
)yaml");
  write("mine/t.hip", "");
  Journal journal(folder / "results");
  for (int size = 1; size <= 4; ++size) {
    journal.add({Problem::parse(fmt::format("op=elementwise dtype=fp32 function=add size={}", size)), mi250},
                CandidateRecord{.kernel = {"table"}, .verdict = {.timing = {2}}});
  }
  EXPECT_THAT(temper("fit results --templates mine"), ExitsSaying(0, "100.0% -> 100.0%"));
  EXPECT_FALSE(exists("logic/gfx90a-104cu-elementwise.yaml"));
}

TEST_F(Fit, ATuningRunRefitsOnceItHasTimedEnough) {
  const auto refitted_after = [&](const fs::path& results, int problems) {
    const std::vector<WorkItem> items = measure(results, problems);
    Refitter refitter(Catalog(), folder / "logic");
    refitter.add(Journal(folder / results));
    const std::vector<Refit> refits = refitter.fit_after_tuning(items, mi250);
    return !refits.empty();
  };
  EXPECT_FALSE(refitted_after("results", 7));
  EXPECT_TRUE(refitted_after("results", 2));
  EXPECT_FALSE(refitted_after("results", 2));
}

TEST_F(Fit, SaysWhatItLacks) {
  measure("results", 3);
  EXPECT_THAT(temper("fit results"), ExitsSaying(1, "it needs 4 problems"));
  EXPECT_THAT(temper("fit elsewhere"), ExitsSaying(2, "elsewhere: holds no journal"));
  EXPECT_THAT(temper("fit results --template gemv"), ExitsSaying(2, "these results have no times of gemv"));
  EXPECT_THAT(temper("fit results --template paced --templates TEMPLATES"), ExitsSaying(2, "no constants to fit"));
}

}  // namespace
}  // namespace temper
