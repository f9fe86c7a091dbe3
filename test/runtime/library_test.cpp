#include <limits>
#include <thread>
#include <vector>

#include <gmock/gmock.h>

#include "base/process.h"
#include "logic/logic_file.h"
#include "logic/made_up_logic.h"
#include "runtime/blas_plans.h"
#include "space/candidate_space.h"
#include "temper/temper.hpp"

namespace temper {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Property;
using testing::StartsWith;

constexpr const char* emulator = "emu:gfx90a";

auto fails(temper_status status, const std::string& message) {
  return testing::Throws<Failure>(
      AllOf(Property(&Failure::status, status), Property(&Failure::what, HasSubstr(message))));
}

/// Doubles `a`. It has one kernel for aligned pointers and one for any, and each leaves its width in out[0].
const TemplateFiles doubler{"doubler.yaml",
                            {{"doubler.yaml", R"(
name: doubler
op: elementwise
source: doubler.hip
parameters: {width: [4, 1]}
alignment: {a: 4 * width}
workspace: {counter: {bytes: 4, zeroed: true}}
launches:
  - {kernel: twice, grid: 1, block: 1, args: [a, out, counter, {i64: size}]}
)"},
                             {"doubler.hip", R"(
extern "C" __global__ void twice(const float* a, float* out, int* counter, long long size) {
  for (long long i = 1; i < size; ++i) out[i] = 2 * a[i];
  out[0] = cfg::width + (*counter)++;
})"}}};

class LibraryTest : public testing::Test {
 protected:
  void open(const Logic& logic) {
    write_file_atomically(folder_ / "logic.yaml", write_logic(logic));
    library_ = Library(folder_.path().c_str(), emulator);
  }

  void open_with(const Problem& problem, const Kernel& kernel) {
    Logic logic = empty_logic(DeviceInfo::typical(Target::parse(emulator)), problem.operation().name);
    add_entry(logic, problem, kernel, 100);
    open(logic);
  }

  void open_with_split_k() {
    open_with(gemm("dtype=fp32 layout=NN m=64 n=48 k=128"),
              tiled_kernel("tile_m=16 tile_n=16 split_k=2", "dtype=fp32 layout=NN"));
  }

  void TearDown() override {
    for (void* memory : allocations_) temper_free(library_.get(), memory);
  }

  float* upload(const std::vector<float>& values) {
    void*& memory = allocations_.emplace_back();
    check(temper_malloc(library_.get(), 4 * values.size(), &memory));
    check(temper_upload(library_.get(), memory, values.data(), 4 * values.size()));
    return static_cast<float*>(memory);
  }

  std::vector<float> download(const float* memory, size_t count) {
    std::vector<float> values(count);
    check(temper_download(library_.get(), values.data(), memory, 4 * count));
    return values;
  }

  Workspace workspace_for(const Plan& plan) {
    return {upload(std::vector<float>(plan.workspace_size() / 4, 7)), plan.workspace_size()};
  }

  TemporaryFolder folder_;
  Library library_{nullptr, emulator};
  std::vector<void*> allocations_;
};

TEST_F(LibraryTest, TheCExampleRunsWithNoLogicAndWithANeighbours) {
  const auto run_example = [&] { return run_program({TEMPER_EXAMPLES "/gemm_example", folder_.path(), emulator}); };
  const ProgramResult untuned = run_example();
  EXPECT_TRUE(untuned.succeeded());
  EXPECT_THAT(untuned.output, AllOf(HasSubstr("default kernel"), HasSubstr("\n0 of 3015 elements are wrong")));

  const Problem neighbour = gemm("dtype=fp32 layout=NN m=67 n=48 k=131");
  const SpaceDefinition space(Catalog().get("gemm_cdna", {}));
  open_with(neighbour, default_kernel(space, neighbour, DeviceInfo::typical(Target::parse(emulator))).value());
  const ProgramResult tuned = run_example();
  EXPECT_TRUE(tuned.succeeded());
  EXPECT_THAT(tuned.output, AllOf(HasSubstr("nearest kernel: gemm_cdna"), HasSubstr("\n0 of 3015")));
}

TEST_F(LibraryTest, ABetaOfZeroHidesTheOldOutputEvenIfItWasPlannedAsOther) {
  float* a = upload({1, 2});
  float* out = upload({std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()});
  const Plan plan = library_.plan("op=elementwise dtype=fp32 function=add size=2 beta=other");
  plan.run({a, a, out}, {}, nullptr, {1, 1, 0});
  plan.run({a, a, out}, {}, nullptr, {1, 1, 3});
  EXPECT_THAT(download(out, 2), testing::ElementsAre(8, 16));
}

TEST_F(LibraryTest, LooksUpTheNearestTunedProblem) {
  open_with_split_k();
  const char* key = nullptr;
  const char* tuned = nullptr;
  double octaves = -1;
  const auto look_up = [&](const char* text) { check(temper_lookup(library_.get(), text, &key, &tuned, &octaves)); };

  look_up("op=gemm k=128 n=48 m=64 lda=64 layout=NN dtype=float");
  EXPECT_STREQ(key, "op=gemm dtype=fp32 layout=NN m=64 n=48 k=128");
  EXPECT_STREQ(tuned, key);
  EXPECT_EQ(octaves, 0);

  look_up("op=gemm dtype=fp32 layout=NN m=512 n=48 k=2048");
  EXPECT_STREQ(tuned, "op=gemm dtype=fp32 layout=NN m=64 n=48 k=128");
  EXPECT_NEAR(octaves, 5, 1e-5);

  look_up("op=gemm dtype=fp32 layout=TN m=64 n=48 k=128");
  EXPECT_EQ(tuned, nullptr);
  EXPECT_EQ(octaves, std::numeric_limits<double>::infinity());

  EXPECT_THAT([&] { look_up("op=gemm dtype=complex64 layout=NN m=1 n=1 k=1"); },
              fails(TEMPER_UNSUPPORTED, "no template serves"));
}

TEST_F(LibraryTest, EveryOtherExampleRuns) {
  for (const std::string name : {"gemm_example_cpp", "elementwise_example", "elementwise_example_cpp", "conv_example",
                                 "conv_example_cpp", "attention_example", "attention_example_cpp"}) {
    const ProgramResult result =
        run_program({"env", "TEMPER_HIPRTC=none", TEMPER_EXAMPLES "/" + name, folder_.path(), emulator});
    EXPECT_TRUE(result.succeeded()) << name << ": " << result.output;
    EXPECT_THAT("\n" + result.output, HasSubstr("\n0 of ")) << name;
  }
}

TEST_F(LibraryTest, TakesBlasArguments) {
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  const float* a = upload({1, 2, nan, 3, 4, nan});  // 2 x 2, with a leading dimension of 3
  const float* b = upload({1, 10, 100, 1000});
  const auto product = [&](char trans_a, char trans_b, double alpha, double beta, float old) {
    float* c = upload({old, old, -1, old, old});
    library_.gemm(trans_a, trans_b, 2, 2, 2, alpha, alpha == 0 ? nullptr : a, 3, b, 2, beta, c, 3);
    return download(c, 5);
  };
  EXPECT_EQ(product('N', 'N', 1, 0, nan), (std::vector<float>{31, 42, -1, 3100, 4200}));
  EXPECT_EQ(product('n', 'n', 2, 3, 1), (std::vector<float>{65, 87, -1, 6203, 8403}));
  EXPECT_EQ(product('n', 'n', -1, 0.5, 2), (std::vector<float>{-30, -41, -1, -3099, -4199}));
  EXPECT_EQ(product('T', 'c', 1, 1, 1), (std::vector<float>{202, 404, -1, 2011, 4031}));
  EXPECT_EQ(product('N', 'N', 0, 2, 4), (std::vector<float>{8, 8, -1, 8, 8}));

  float* c = upload({0, -1, 0});
  library_.gemm_strided_batched('N', 'N', 1, 1, 1, 1, a, 1, 3, b + 1, 1, 0, 0, c, 1, 2, 2);
  EXPECT_EQ(download(c, 3), (std::vector<float>{10, -1, 30}));

  EXPECT_THAT([&] { library_.gemm('X', 'N', 2, 2, 2, 1, a, 3, b, 2, 0, c, 2); },
              fails(TEMPER_BAD_INPUT, "trans_a is 'X'"));
  EXPECT_THAT([&] { library_.gemm('N', 'N', 2, 2, 2, 1, a, 1, b, 2, 0, c, 2); }, fails(TEMPER_BAD_INPUT, "lda is 1"));
  EXPECT_THAT([&] { library_.gemm('N', 'N', 2, 2, -2, 0, a, 3, b, 2, 0, c, 2); }, fails(TEMPER_BAD_INPUT, "k is -2"));
}

TEST(BlasCall, IsTheProblemThatWasTunedWithPackedMatrices) {
  const BlasCall call{TEMPER_E4M3, TEMPER_BF16, 'T', 'N', 8, 4, 16, 16, 16, 8, 1, 0, 0, 0, 1, 0, 0};
  EXPECT_EQ(Problem::parse(call.problem()), gemm("dtype=e4m3 out_dtype=bf16 layout=TN m=8 n=4 k=16"));
}

TEST_F(LibraryTest, TakesScalarsAtEachRunAndFromManyThreads) {
  open_with_split_k();
  const Plan plan = library_.plan("op=gemm dtype=fp32 layout=NN m=2 n=2 k=3 alpha=2 beta=3");
  const float* a = upload({1, 2, 3, 4, 5, 6});
  const float* b = upload({1, 0, 1, 0, 1, 0});
  const float* c = upload({1, 1, 1, 1});
  const std::vector<float*> outputs = {upload({0, 0, 0, 0}), upload({0, 0, 0, 0})};
  {
    const std::jthread own([&, workspace = workspace_for(plan)] { plan.run({a, b, c, outputs[0]}, workspace); });
    plan.run({a, b, c, outputs[1]}, workspace_for(plan), nullptr, {-1, 0.5});
  }
  EXPECT_EQ(download(outputs[0], 4), (std::vector<float>{15, 19, 9, 11}));
  EXPECT_EQ(download(outputs[1], 4), (std::vector<float>{-5.5, -7.5, -2.5, -3.5}));
}

TEST_F(LibraryTest, AScalarThatWasPlannedAsOtherHasNoNumberOfItsOwn) {
  open_with_split_k();
  const float* x = upload({3});
  float* d = upload({0});
  const std::string problem = "op=gemm dtype=fp32 layout=NN m=1 n=1 k=1 ";
  for (const std::string name : {"alpha", "beta"}) {
    EXPECT_EQ(Problem::parse(problem + name + "=OTHER").text(), problem + name + "=other");
    const Plan open = library_.plan(problem + name + "=OTHER");
    EXPECT_THAT([&] { open.run({x, x, x, d}, workspace_for(open)); }, fails(TEMPER_BAD_INPUT, name + "=other"));
    EXPECT_EQ(download(d, 1)[0], 0);
  }
  const Plan two = library_.plan(problem + "alpha=2");
  two.run({x, x, x, d}, workspace_for(two));
  EXPECT_EQ(download(d, 1)[0], 18);
}

TEST_F(LibraryTest, KeepsWithinAWorkspaceLimit) {
  open_with_split_k();
  const std::string problem = "op=gemm dtype=fp32 layout=NN m=64 n=48 k=128";
  const Plan free = library_.plan(problem);
  EXPECT_EQ(free.match(), TEMPER_MATCH_EXACT);
  EXPECT_GE(free.workspace_size(), 2 * 64 * 48 * 4);
  EXPECT_EQ(library_.plan(problem, 0).workspace_size(), 0);
}

TEST_F(LibraryTest, RunsAUsersTemplateFromLogicAloneAndFallsBackForAnUnalignedPointer) {
  const Problem problem = Problem::parse("op=elementwise dtype=fp32 function=scale size=3 alpha1=2");
  const auto tmpl = restore_template(doubler, "test");
  Logic logic = empty_logic(DeviceInfo::typical(Target::parse(emulator)), "elementwise");
  add_entry(logic, problem, Kernel::parse(tmpl, "width=4"), 1);
  add_entry(logic, Problem::parse("op=elementwise dtype=fp32 function=scale size=9"), Kernel::parse(tmpl, "width=1"),
            9);
  open(logic);
  const Plan plan = library_.plan(problem.text());
  EXPECT_EQ(plan.kernel(), "doubler width=4");

  const Workspace workspace = workspace_for(plan);
  const float* a = upload({1, 2, 3, 4});
  float* out = upload({0, 0, 0});
  for (int run = 0; run < 2; ++run) {
    plan.run({a, nullptr, out}, workspace);
    EXPECT_EQ(download(out, 3), (std::vector<float>{4, 4, 6}));
  }
  plan.run({a + 1, nullptr, out}, workspace);
  EXPECT_EQ(download(out, 3), (std::vector<float>{1, 6, 8}));
}

TEST_F(LibraryTest, RefusesArgumentsThatDoNotSuitThePlan) {
  open_with_split_k();
  const Plan plan = library_.plan("op=gemm dtype=fp32 layout=NN m=64 n=48 k=128");
  const Workspace workspace = workspace_for(plan);
  const float* x = upload({0});
  const void* odd = reinterpret_cast<const char*>(x) + 1;
  EXPECT_THAT([&] { plan.run({x, x}, workspace); }, fails(TEMPER_BAD_INPUT, "buffer 3 (d) is null"));
  EXPECT_THAT([&] { plan.run({x, odd, x, x}, workspace); }, fails(TEMPER_BAD_INPUT, "buffer 1 (b) is misaligned"));
  EXPECT_THAT([&] { plan.run({x, x, x, x, x, x, x, x}, workspace); }, fails(TEMPER_BAD_INPUT, "7 buffers, not 8"));
  EXPECT_THAT([&] { plan.run({x, x, x, x}); }, fails(TEMPER_BAD_INPUT, "bytes of workspace"));
  EXPECT_THAT([&] { plan.run({x, x, x, x}, workspace, nullptr, {1}); }, fails(TEMPER_BAD_INPUT, "2 scalars, not 1"));
  EXPECT_THAT([&] { plan.run({x, x, x, x}, workspace, nullptr, {1, 2}); }, fails(TEMPER_BAD_INPUT, "was made for 0"));
}

TEST_F(LibraryTest, TurnsEveryFailureIntoAStatusAndACause) {
  EXPECT_THAT([] { Library("no/such/logic", emulator); }, fails(TEMPER_BAD_INPUT, "no such logic"));
  EXPECT_THAT([] { Library(nullptr, "abacus"); }, fails(TEMPER_BAD_INPUT, "abacus"));
  EXPECT_THAT([&] { library_.plan("op=gemm dtype=fp32 layout=NN m=-1"); }, fails(TEMPER_BAD_INPUT, "negative"));
  EXPECT_THAT([&] { library_.plan("op=gemm dtype=complex64 layout=NN m=4 n=4 k=4"); },
              fails(TEMPER_UNSUPPORTED, "no template serves dtype=complex64"));

  TemplateFiles broken = doubler;
  broken.texts["doubler.hip"] = "no such type;";
  const Problem problem = Problem::parse("op=elementwise dtype=fp32 function=scale size=3");
  open_with(problem, Kernel::parse(restore_template(broken, "test"), ""));
  EXPECT_THAT([&] { library_.plan(problem.text()); }, fails(TEMPER_COMPILE_ERROR, "doubler.hip:1"));
  EXPECT_THAT(library_.plan("op=elementwise dtype=fp32 function=scale size=4").kernel(),
              StartsWith("elementwise_vector"));
}

TEST_F(LibraryTest, SurvivesNullArguments) {
  temper_plan* plan = nullptr;
  EXPECT_EQ(temper_open(nullptr, emulator, nullptr), TEMPER_BAD_INPUT);
  EXPECT_EQ(temper_plan_create(nullptr, "op=gemm", 0, &plan), TEMPER_BAD_INPUT);
  EXPECT_EQ(temper_plan_create(library_.get(), nullptr, 0, &plan), TEMPER_BAD_INPUT);
  EXPECT_EQ(temper_run(nullptr, nullptr, 0, nullptr, 0, nullptr, 0, nullptr), TEMPER_BAD_INPUT);
  EXPECT_STREQ(temper_last_error(), "plan is NULL");
  EXPECT_EQ(temper_plan_workspace_size(nullptr), 0);
  temper_plan_destroy(nullptr);
  temper_close(nullptr);
}

TEST_F(LibraryTest, APlanOutlivesItsLibraryAndAnEmptyProblemNeedsNoBuffers) {
  open_with_split_k();
  const Plan plan = library_.plan("op=gemm dtype=fp32 layout=NN m=0 n=0 k=128");
  library_ = Library(nullptr, emulator);
  EXPECT_THAT(plan.kernel(), StartsWith("gemm_"));
  EXPECT_NO_THROW(plan.run({}));
}

}  // namespace
}  // namespace temper
