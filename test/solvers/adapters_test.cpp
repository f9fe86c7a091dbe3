// Temper's plug-ins on stand-ins for their libraries, judged by the verifier on the emulator's memory.
#include "core/text.h"
#include "device/gpu/gpu_fixture.h"
#include "measure/verifier.h"
#include "runtime/solvers.h"

namespace temper {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

class Adapter : public testing::Test {
 protected:
  explicit Adapter(std::string device_name) : device_name_(std::move(device_name)) {}

  std::vector<SolverVariant> offers(const std::string& solver, const std::string& problem) {
    return find_solver(solver).offers(Problem::parse(problem), *emulator_, device_name_);
  }

  /// What is wrong with its last variant, if anything.
  std::string fault(const std::string& solver, const std::string& text) {
    if (!harness_) harness_.emplace(*emulator_);
    const Problem problem = Problem::parse(text);
    const auto executable = find_solver(solver).load(offers(solver, text).back(), problem, *emulator_, device_name_);
    return admit(*harness_, *executable, problem).message;
  }

  void expect_refusal(const std::string& solver, const std::string& problem, const std::string& reason) {
    EXPECT_THAT([&] { offers(solver, problem); }, throws<Unsupported>(reason)) << problem;
  }

  void load(const SolverVariant& variant, const std::string& problem) {
    find_solver(variant.template_name).load(variant, Problem::parse(problem), *emulator_, device_name_);
  }

  std::string device_name_;

 private:
  ScopedVariable no_hiprtc_{"TEMPER_HIPRTC", "none"};
  std::unique_ptr<Device> emulator_ = open_named("emu:gfx90a");
  std::optional<Harness> harness_;
};

class PimAdapter : public Adapter {
 protected:
  PimAdapter() : Adapter("hip:0") {}
  void TearDown() override { EXPECT_EQ(call_in<int>(STAND_IN_PIM, "stand_in_live_handles"), 0); }

  const std::string gemm_ = "op=gemm dtype=fp16 ";
  const std::string add_ = "op=elementwise dtype=fp16 function=add size=77 ";

 private:
  ScopedVariable path_{"TEMPER_SOLVER_PATH", PIM_PLUG_IN};
  ScopedVariable enabled_{"ENABLE_PIM", "1"};
};

TEST_F(PimAdapter, MultipliesInBothOrdersAndEveryLayout) {
  for (const std::string layout : {"NN", "NT", "TN", "TT"}) {
    for (const char* sizes : {" m=13 n=1 k=21", " m=1 n=13 k=21", " m=13 n=1 k=21 beta=1", " m=1 n=13 k=21 beta=1"})
      EXPECT_EQ(fault("pim_gemv", gemm_ + "layout=" + layout + sizes), "") << layout << sizes;
  }
  EXPECT_EQ(fault("pim_gemv", gemm_ + "layout=NN m=13 n=1 k=21 ldb=40 ldd=32"), "");
  EXPECT_EQ(offers("pim_gemv", gemm_ + "layout=NN m=13 n=1 k=21")[0].parameters, "order=I_X_W");
  EXPECT_EQ(offers("pim_gemv", gemm_ + "layout=NN m=1 n=13 k=21")[0].parameters, "order=W_X_I");
}

TEST_F(PimAdapter, AddsAndMultipliesElements) {
  EXPECT_EQ(fault("pim_elementwise", add_), "");
  EXPECT_EQ(fault("pim_elementwise", "op=elementwise dtype=fp16 function=mul size=77"), "");
}

TEST_F(PimAdapter, RefusesWhatItWouldGetWrong) {
  const std::string gemv = gemm_ + "layout=NN m=8 n=1 k=8 ";
  expect_refusal("pim_gemv", gemv + "alpha=2", "no alpha");
  expect_refusal("pim_gemv", gemv + "beta=2", "beta is 0 or 1");
  expect_refusal("pim_gemv", gemv + "lda=9", "no leading dimensions");
  expect_refusal("pim_gemv", gemv + "batch=2", "one vector");
  expect_refusal("pim_gemv", gemv + "activation=relu", "no epilogue");
  expect_refusal("pim_gemv", gemv + "out_dtype=fp32", "only fp16");
  expect_refusal("pim_gemv", gemm_ + "layout=NT m=8 n=1 k=8 ldb=2", "no leading dimensions");
  expect_refusal("pim_gemv", gemm_ + "layout=NN m=1 n=8 k=8 ldd=2", "no leading dimensions");
  expect_refusal("pim_gemv", gemm_ + "layout=NN m=1 n=8 k=8 beta=1 ldc=2", "no leading dimensions");
  expect_refusal("pim_gemv", gemm_ + "layout=NN m=8 n=2 k=8", "one vector");
  expect_refusal("pim_gemv", gemm_ + "layout=NN m=8 n=1 k=0", "empty");
  expect_refusal("pim_gemv", "op=gemm dtype=fp32 layout=NN m=8 n=1 k=8", "only fp16");
  expect_refusal("pim_gemv", add_, "another operation");
  expect_refusal("pim_elementwise", add_ + "alpha2=2", "no alpha or beta");
  expect_refusal("pim_elementwise", add_ + "beta=1", "no alpha or beta");
  expect_refusal("pim_elementwise", "op=elementwise dtype=fp16 function=max size=77", "only add and mul");
  device_name_ = "cuda:0";
  expect_refusal("pim_elementwise", add_, "hip:0");
}

TEST_F(PimAdapter, IsOfferedOnlyWhenEnabled) {
  for (const char* value : {"", "0", "10"}) {
    const ScopedVariable disabled("ENABLE_PIM", value);
    expect_refusal("pim_elementwise", add_, "ENABLE_PIM is not 1");
  }
}

TEST_F(PimAdapter, FailsVerificationWhereItSumsInFp16) {
  const ScopedVariable narrow("STAND_IN_PIM_SUMS_IN_FP16", "1");
  EXPECT_THAT(fault("pim_gemv", gemm_ + "layout=NN m=13 n=1 k=2048"), testing::HasSubstr("wrong on random data"));
}

class RocmAdapter : public Adapter {
 protected:
  RocmAdapter() : Adapter("hip:0") {}

  /// "solution=N" for each variant.
  std::vector<std::string> solutions(const std::string& solver, const std::string& problem) {
    std::vector<std::string> all;
    for (const SolverVariant& variant : offers(solver, problem)) all.push_back(split(variant.parameters, " ")[0]);
    return all;
  }

  const std::string gemm_ = "op=gemm dtype=fp32 m=5 n=7 k=9 ";

 private:
  ScopedVariable path_{"TEMPER_SOLVER_PATH", HIPBLASLT_PLUG_IN ":" ROCBLAS_PLUG_IN};
  ScopedVariable hip_{"TEMPER_HIP", STAND_IN_HIP};
  ScopedVariable hipblaslt_{"TEMPER_HIPBLASLT", STAND_IN_ROCM_BLAS};
  ScopedVariable rocblas_{"TEMPER_ROCBLAS", STAND_IN_ROCM_BLAS};
};

TEST_F(RocmAdapter, OffersTheDefaultAndThenEverySolutionThatApplies) {
  // hipBLASLt's fourth wants too much workspace.
  EXPECT_THAT(solutions("hipblaslt", gemm_ + "layout=NN"), ElementsAre("solution=2", "solution=5", "solution=1"));
  EXPECT_THAT(solutions("rocblas", gemm_ + "layout=NN"),
              ElementsAre("solution=0", "solution=1", "solution=2", "solution=4", "solution=5"));
  const ScopedVariable many("STAND_IN_SOLUTIONS", "3000");
  EXPECT_EQ(offers("hipblaslt", gemm_ + "layout=TT").size(), 1999);
  EXPECT_EQ(offers("rocblas", gemm_ + "layout=TT").size(), 2001);
}

TEST_F(RocmAdapter, RunsTheSolutionThatIsNamed) {
  for (const auto& [solver, last] : {std::pair("hipblaslt", 1), {"rocblas", 5}}) {
    for (const char* fields : {"layout=NT alpha=2 beta=3", "layout=TN lda=11 ldb=12 ldc=6 ldd=8 beta=1",
                               "layout=TT batch=3 stride_a=0 stride_d=50"}) {
      EXPECT_EQ(fault(solver, gemm_ + fields), "") << solver << " " << fields;
      EXPECT_EQ(call_in<int>(STAND_IN_ROCM_BLAS, "stand_in_last_solution"), last);
    }
  }
  EXPECT_EQ(fault("hipblaslt", gemm_ + "layout=NN bias=fp32"), "");
}

TEST_F(RocmAdapter, RefusesAWinnerOfAnotherBuildOrOtherKernels) {
  for (const char* solver : {"hipblaslt", "rocblas"}) {
    for (const auto& [name, value] : {std::pair("STAND_IN_COMMIT", "def"), {"STAND_IN_SOLUTIONS", "7"}}) {
      const std::string problem = gemm_ + "layout=NT";
      const auto forget = [&] { offers(solver, gemm_ + "layout=NN"); };  // as a new process would
      forget();
      const SolverVariant winner = offers(solver, problem).back();
      EXPECT_NO_THROW(load(winner, problem));
      const ScopedVariable upgrade(name, value);
      forget();
      EXPECT_THAT([&] { load(winner, problem); }, throws<Unsupported>("no longer offers")) << solver << " " << name;
    }
  }
}

TEST_F(RocmAdapter, SaysWhyItDoesNotApply) {
  expect_refusal("rocblas", gemm_ + "layout=NN bias=fp32", "no bias");
  expect_refusal("rocblas", "op=gemm dtype=e4m3fnuz layout=TN m=8 n=8 k=8", "it has no e4m3fnuz");
  expect_refusal("rocblas", "op=gemm dtype=fp16 layout=TN m=8 n=8 k=8", "cannot list its solutions");
  expect_refusal("hipblaslt", "op=gemm dtype=fp16 layout=TN m=8 n=8 k=8", "has no algorithm");
  device_name_ = "cuda:0";
  for (const char* solver : {"hipblaslt", "rocblas"}) expect_refusal(solver, gemm_ + "layout=NN", "an AMD GPU");
}

#ifdef STAND_IN_CUBLASLT

class CublasLtAdapter : public Adapter {
 protected:
  CublasLtAdapter() : Adapter("cuda:0") {}

  const std::string gemm_ = "op=gemm dtype=fp32 m=5 n=7 k=9 ";

 private:
  ScopedVariable path_{"TEMPER_SOLVER_PATH", CUBLASLT_PLUG_IN};
  ScopedVariable library_{"TEMPER_CUBLASLT", STAND_IN_CUBLASLT};
};

TEST_F(CublasLtAdapter, OffersEachAlgorithmThatTheHeuristicStandsBy) {
  const auto is = [](const char* algorithm) {
    return testing::FieldsAre("cublaslt", "cuBLASLt 13.1.2", StartsWith(algorithm));
  };
  EXPECT_THAT(offers("cublaslt", gemm_ + "layout=NN"), ElementsAre(is("algorithm=0 "), is("algorithm=2 ")));
}

TEST_F(CublasLtAdapter, DescribesLayoutsBatchesAndEpilogues) {
  for (const char* fields : {"layout=NN", "layout=NT alpha=2 beta=3", "layout=TN lda=11 ldb=12 ldc=6 ldd=8 beta=1",
                             "layout=TT batch=3 stride_a=0 stride_d=50", "layout=NN bias=fp32 activation=relu",
                             "layout=TN bias=fp32 activation=gelu_tanh"}) {
    EXPECT_EQ(fault("cublaslt", gemm_ + fields), "") << fields;
  }
}

TEST_F(CublasLtAdapter, SaysWhyItDoesNotApply) {
  expect_refusal("cublaslt", gemm_ + "layout=NN activation=gelu", "only relu and gelu_tanh");
  expect_refusal("cublaslt", gemm_ + "layout=NN scale_a=tensor", "only fp8");
  expect_refusal("cublaslt", "op=gemm dtype=e4m3fnuz layout=TN m=8 n=8 k=8", "it has no e4m3fnuz");
  expect_refusal("cublaslt", "op=gemm dtype=fp16 layout=TN m=8 n=8 k=8", "cannot find an algorithm");
  expect_refusal("cublaslt", "op=gemm dtype=fp32 layout=TN m=8 n=0 k=8", "empty");
  device_name_ = "emu:gfx90a";
  expect_refusal("cublaslt", gemm_ + "layout=NN", "it needs an NVIDIA GPU");
}

#endif

}  // namespace
}  // namespace temper
