// What the preloaded library makes of each vendor's calls.
#include "intercept/application.h"

namespace temper {
namespace {

using Hooks = Application;
using TakenCalls = CompiledApplication;

const std::string padded = "m=16 n=24 k=32 lda=36 ldb=40 ldc=28 ldd=28 alpha=other beta=other";
const std::string with_padding = ",ta=1,pad=4,alpha=2,beta=3";
const std::string batched = "m=16 n=24 k=32 batch=3 lda=20 ldb=32 ldd=28 stride_a=656 stride_b=1056 stride_d=720";
const std::string in_batches = ",tb=1,pad=4,batch=3";

TEST_F(Hooks, ExportOnlyTheVendorsNamesAndNeedNoOtherLibrary) {
  if (!find_program("nm") || !find_program("readelf")) GTEST_SKIP() << "binutils is missing";
  const std::string symbols = run_program({"nm", "--dynamic", "--defined-only", "--just-symbols", TEMPER_BLAS}).output;
  EXPECT_THAT(split(symbols, "\n"),
              AllOf(Contains("cublasGemmEx"), Each(testing::ContainsRegex("^rocblas_|^cublas|hipblas[Ll]t"))));
  for (const std::string& line : split(run_program({"readelf", "--dynamic", TEMPER_BLAS}).output, "\n")) {
    if (line.find("NEEDED") == std::string::npos) continue;
    EXPECT_THAT(line, testing::ContainsRegex("libc\\.so|libdl\\.so|libpthread\\.so|ld-linux"));
  }
}

TEST_F(Hooks, LoadNothingInAProcessThatCallsNoBlas) {
  const Ending ending = temper("run -- cat /proc/self/maps");
  EXPECT_THAT(ending.out,
              AllOf(HasSubstr("libtemper-blas.so"), Not(HasSubstr("libtemper.so")), Not(HasSubstr("stand_in"))));
  EXPECT_THAT(ending, ExitsSaying(0, "no call of rocBLAS"));
}

TEST_F(Hooks, FindALibraryThatOnlyAModuleCanSee) {
  const Ending ending = temper("run -- " MODULE_HOST " " BLAS_MODULE " rocblas_sgemm hipblasLtMatmul");
  EXPECT_EQ(ending.out, "vendor vendor ");
  EXPECT_THAT(ending, ExitsSaying(0, "took 0 of 2 calls"));
}

TEST_F(Hooks, ForwardEveryCallAfterOneWarningIfTheDriverOrLibtemperIsAmiss) {
  write("alone/libtemper-blas.so", read_file(TEMPER_BLAS));
  const std::string calls = "rocblas_sgemm hipblasLtMatmul rocblas_gemm_ex";
  const auto expect_one_warning = [&](const std::string& preload, const std::string& cause) {
    const Ending ending = finish(start(calls, {"LD_PRELOAD=" + preload, BLAS_PROGRAM}));
    EXPECT_EQ(ending.out, "vendor vendor vendor ");
    EXPECT_THAT(split(ending.err, "\n"),
                ElementsAre(AllOf(HasSubstr("warning: leaving calls to the vendor"), HasSubstr(cause))));
  };
  expect_one_warning(folder / "alone/libtemper-blas.so", "libtemper.so");
  write("broken.yaml", "format: temper-logic\n");
  variables["TEMPER_LOGIC"] = "broken.yaml";
  expect_one_warning(TEMPER_BLAS, "broken.yaml");
  variables["TEMPER_RECORD"] = "broken.yaml";
  expect_one_warning(TEMPER_BLAS, "not what TEMPER_RECORD writes");
}

TEST_F(Hooks, ReadRocblas) {
  expect_readings({
      {"rocblas_sgemm" + with_padding, "dtype=fp32 layout=TN " + padded},
      {"rocblas_dgemm" + with_padding, "dtype=fp64 layout=TN " + padded},
      {"rocblas_gemm_ex,in=168,out=168" + with_padding, "dtype=bf16 layout=TN " + padded},
      {"rocblas_sgemm_strided_batched" + in_batches, "dtype=fp32 layout=NT " + batched},
      {"rocblas_dgemm_strided_batched" + in_batches, "dtype=fp64 layout=NT " + batched},
      {"rocblas_gemm_strided_batched_ex,in=150" + in_batches, "dtype=fp16 layout=NT " + batched + " out_dtype=fp32"},
      {"rocblas_sgemm,math=1", usual + " compute=xf32"},
      {"rocblas_sgemm,pointers=1", "alpha and beta are on the device"},
      {"rocblas_sgemm,query=1", "a query of the workspace's size"},
      {"rocblas_sgemm,alpha=0", "alpha is 0"},
      {"rocblas_sgemm,pad=-1", "invalid arguments"},
      {"rocblas_gemm_ex,flags=4", "the call names an algorithm or sets flags"},
      {"rocblas_gemm_ex,solution=1", "the call names an algorithm or sets flags"},
      {"rocblas_gemm_ex,in=150,out=150,compute=150", "a type or a precision"},
      {"rocblas_gemm_ex,in=154,out=154", "a type or a precision"},
  });
}

TEST_F(Hooks, ReadHipblasLt) {
  expect_readings({
      {"hipblasLtMatmul" + with_padding, "dtype=fp32 layout=TN " + padded},
      {"hipblasLtMatmul,in=14,out=14" + in_batches, "dtype=bf16 layout=NT " + batched},
      {"hipblasLtMatmul,compute=6", usual + " compute=xf32"},
      {"hipblasLtMatmul,bias=1,epilogue=36", usual + " bias=fp32 activation=gelu_tanh"},
      {"hipblasLtMatmul,bias=1,attribute=4,value=2", usual + " bias=fp16"},
      {"hipblasLtMatmul,in=1000,out=2,attribute=5,value=256",
       "dtype=e4m3fnuz layout=NN m=16 n=24 k=32 out_dtype=fp16 scale_a=tensor"},
      {"hipblasLtMatmul,attribute=5,value=256", "an epilogue or scales"},
      {"hipblasLtMatmul,epilogue=160", "an epilogue or scales"},
      {"hipblasLtMatmul,attribute=13,value=1", "alpha and beta are on the device"},
      {"hipblasLtMatmul,attribute=14,value=256", "a descriptor, an attribute or a release"},
      {"hipblasLtMatmul,order=1", "a layout"},
      {"hipblasLtMatmul,compute=4", "a type or a precision"},
  });
}

TEST_F(TakenCalls, GiveTheVendorsResultThroughEachEntryPoint) {
  store({{"dtype=fp32 layout=TN " + padded, 2},
         {"dtype=fp32 layout=NT " + batched, 2},
         {usual + " bias=fp32 activation=relu", 2}});
  std::string calls = "hipblasLtMatmul,bias=1,relu=1";
  for (const char* function : {" rocblas_sgemm", " rocblas_gemm_ex", " hipblasLtMatmul"})
    calls += function + with_padding;
  for (const char* function :
       {" rocblas_sgemm_strided_batched", " rocblas_gemm_strided_batched_ex", " hipblasLtMatmul"})
    calls += function + in_batches;
  EXPECT_THAT(split(run_twice(calls).out, " "), AllOf(SizeIs(7), Each("temper")));
}

TEST_F(TakenCalls, FollowTheCurrentGpuAndJoinACaptureOnceLoaded) {
  store({{usual, 2}, {"dtype=fp32 layout=NN m=16 n=24 k=256", 2, "tile_m=16 tile_n=16 split_k=2"}});
  EXPECT_EQ(run_twice("rocblas_sgemm rocblas_sgemm,gpu=1 rocblas_sgemm,capture=1 rocblas_sgemm,k=256").out,
            "temper temper temper temper ");

  const Ending unprepared = run("rocblas_sgemm,capture=1 rocblas_sgemm");
  EXPECT_EQ(unprepared.out, "vendor vendor ");
  EXPECT_THAT(unprepared.err, HasSubstr("first called in a graph capture"));

  const Ending split =
      run("hipblasLtMatmul,k=256 hipblasLtMatmul,k=256,capture=1 hipblasLtMatmul,k=256,capture=1,workspace=65536");
  EXPECT_EQ(split.out, "temper vendor temper ");
  EXPECT_THAT(split.err, HasSubstr("no workspace for this stream or capture"));
}

TEST_F(TakenCalls, GoBackToTheVendorWithOneWarningOnceALaunchHasFailed) {
  store({{usual, 2}});
  const Ending ending =
      run_twice("rocblas_sgemm rocblas_sgemm,stream_gpu=1 rocblas_sgemm hipblasLtMatmul,stream_gpu=1");
  EXPECT_EQ(ending.out, "temper vendor vendor vendor ");
  EXPECT_THAT(split(ending.err, "\n"), Contains(HasSubstr("warning")).Times(1));
  EXPECT_THAT(ending.err, testing::ContainsRegex("2 .* rocblas +the vendor: a failure"));
}

#ifdef HAS_CUBLAS

class CudaHooks : public CompiledApplication {
 protected:
  CudaHooks() {
    variables["TEMPER_CUDA"] = STAND_IN_CUDA;
    device = DeviceInfo::typical(Target::parse("sm_90a"));
  }
};

TEST_F(CudaHooks, ReadCublas) {
  expect_readings({
      {"cublasSgemm" + with_padding, "dtype=fp32 layout=TN " + padded},
      {"cublasDgemm" + with_padding, "dtype=fp64 layout=TN " + padded},
      {"cublasSgemmEx,in=2,out=2" + with_padding, "dtype=fp16 layout=TN " + padded},
      {"cublasGemmEx,in=14,out=14,algorithm=99,math=19,compute=77" + with_padding, "dtype=bf16 layout=TN " + padded},
      {"cublasSgemmStridedBatched" + in_batches, "dtype=fp32 layout=NT " + batched},
      {"cublasDgemmStridedBatched" + in_batches, "dtype=fp64 layout=NT " + batched},
      {"cublasGemmStridedBatchedEx,in=2" + in_batches, "dtype=fp16 layout=NT " + batched + " out_dtype=fp32"},
      {"cublasSgemm,math=3", usual + " compute=xf32"},
      {"cublasSgemm,math=2", "a math mode"},
      {"cublasSgemm,pointers=1", "alpha and beta are on the device"},
      {"cublasSgemm,units=100", "limited to some of the compute units"},
      {"cublasSgemm,contextless=1", "the thread has no current GPU"},
      {"cublasGemmEx,algorithm=3", "the call names an algorithm"},
      {"cublasGemmEx,in=2,out=2,compute=64", "a type or a precision"},
  });
  variables["NVIDIA_TF32_OVERRIDE"] = "0";
  expect_readings({{"cublasSgemm,math=3", "a math mode"}, {"cublasLtMatmul,compute=77", "a math mode"}});
}

TEST_F(CudaHooks, ReadCublasLtsOwnDescriptors) {
  expect_readings({
      {"cublasLtMatmul" + with_padding, "dtype=fp32 layout=TN " + padded},
      {"cublasLtMatmul,in=14,out=14" + in_batches, "dtype=bf16 layout=NT " + batched},
      {"cublasLtMatmul,compute=77,epilogue=36", usual + " compute=xf32 bias=fp32 activation=gelu_tanh"},
      {"cublasLtMatmul,in=28,out=14,bias=1,attribute=18,value=256",
       "dtype=e4m3 layout=NN m=16 n=24 k=32 out_dtype=bf16 scale_b=tensor bias=bf16"},
      {"cublasLtMatmul,in=28,bias=1", "an epilogue or scales"},
      {"cublasLtMatmul,epilogue=256", "an epilogue or scales"},
      {"cublasLtMatmul,bias=1,attribute=10,value=16", "an epilogue or scales"},
      {"cublasLtMatmul,attribute=21,value=256", "an epilogue or scales"},
      {"cublasLtMatmul,attribute=2,value=1", "alpha and beta are on the device"},
      {"cublasLtMatmul,attribute=15,value=100", "limited to some of the compute units"},
      {"cublasLtMatmul,attribute=25,value=1", "a math mode"},
      {"cublasLtMatmul,attribute=3,value=1", "a layout"},
      {"cublasLtMatmul,order=1", "a layout"},
  });
}

TEST_F(CudaHooks, LaunchInEachGpusContext) {
  store({{usual, 2}});
  EXPECT_EQ(run_twice("cublasSgemm cublasGemmEx,gpu=1 cublasLtMatmul cublasSgemm,n=2").out,
            "temper temper temper vendor ");
}

#endif

}  // namespace
}  // namespace temper
