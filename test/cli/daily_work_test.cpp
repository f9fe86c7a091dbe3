// What someone who works on a GPU that is not present asks of the program.
#include <algorithm>
#include <string>
#include <utility>

#include <gmock/gmock.h>

#include "base/json.h"
#include "cli/sandbox.h"
#include "core/text.h"
#include "environment.h"

namespace temper {
namespace {

class DailyWork : public Sandbox {
 protected:
  static size_t width_of(const std::string& text) {
    return std::ranges::max(split(text, "\n"), {}, &std::string::size).size();
  }

  const std::string large_ = " op=gemm layout=TN m=4096 n=4096 k=4096 ";
  const std::string add_ = " op=elementwise dtype=fp32 function=add size=8192 ";
};

TEST_F(DailyWork, ArchTakesACardWithItsComputeUnits) {
  for (const auto& [card, device] : {std::pair("MI300X", "gfx942-304cu"),
                                     {"mi300a", "gfx942-228cu"},
                                     {"AMD-Instinct-MI250X", "gfx90a-110cu"},
                                     {"7800xt", "gfx1101-30cu"},
                                     {"H100", "sm_90a-132cu"}}) {
    EXPECT_EQ(Json::parse(temper("select" + add_ + "--json --arch " + card).out)["device"].text(), device);
  }
  EXPECT_THAT(temper("select" + add_ + "--arch MI300Y"), ExitsSaying(2, "did you mean 'MI300"));
}

TEST_F(DailyWork, ADryRunNeedsNoGpuAndNoCompiler) {
  EXPECT_THAT(temper("tune" + add_ + "--arch MI300X --dry-run"), ExitsSaying(0, "nothing was run"));
  EXPECT_THAT(temper("tune" + add_ + "--arch MI300X"), ExitsSaying(2, "needs both --arch and --dry-run"));
  EXPECT_FALSE(exists("results"));
}

TEST_F(DailyWork, ALargeGemmOffTheMatrixCoresGetsAWarning) {
  for (const char* command : {"show", "select", "tune --dry-run"}) {
    EXPECT_THAT(temper(command + large_ + "dtype=e4m3 out_dtype=bf16 --arch MI300X").err,
                AllOf(HasSubstr("does not use the matrix cores"), HasSubstr("e4m3fnuz, e5m2fnuz, but not e4m3")))
        << command;
  }
  EXPECT_THAT(temper("show" + large_ + "dtype=fp32 --arch H100").err, HasSubstr("compute=xf32"));
  for (const std::string& fine : {large_ + "dtype=bf16 --arch MI300X", large_ + "dtype=bf16 --arch gfx1030",
                                  std::string(" op=gemm dtype=fp32 layout=TN m=65536 n=1 k=65536 --arch H100")})
    EXPECT_THAT(temper("show" + fine).err, IsEmpty()) << fine;
}

TEST_F(DailyWork, TablesFitAndSelectSaysWhoseEntriesTheLogicHolds) {
  const Ending tuned = temper("tune" + add_ + "--device emu:gfx90a --budget 1");
  EXPECT_THAT(tuned.out, testing::ContainsRegex("elementwise_vector [0-9]+x[0-9]+x[0-9]+\n"));
  EXPECT_LE(width_of(tuned.out), 120);
  EXPECT_LE(width_of(temper("devices").out), 120);
  EXPECT_LE(width_of(temper("select" + large_ + "dtype=bf16 --arch MI300X --explain").out), 120);
  EXPECT_THAT(temper("select" + add_ + "--arch MI300X").err,
              HasSubstr("only for emu:gfx90a, and not for gfx942-304cu"));
  EXPECT_THAT(temper("select" + add_ + "--device emu:gfx90a").err, IsEmpty());
}

TEST_F(DailyWork, CompileCountsTheLdsOfOneLaunch) {
  variables.erase("TEMPER_HIPRTC");
  write("p.yaml",
        "problems: [{op: gemm, dtype: bf16, layout: TN, m: 200, n: 136, k: 1096, templates: {gemm_cdna: "
        "{tile_m: [64], tile_n: [192], depth: [128], split_k: [2]}}}]");
  const Ending ending = temper("compile p.yaml --template gemm_cdna --arch MI210 --no-hints");
  if (ending.status == 2) TEMPER_SKIP_WITHOUT_COMPILER(ending.err);
  EXPECT_THAT(ending, ExitsSaying(0, " 65536 ")) << "the reduction's 1 KiB is another launch's";
}

using Survey = Sandbox;

TEST_F(Survey, RecordsStepsThatFailAndNamesNobody) {
  variables["USER"] = "ada";
  variables["TEMPER_HIP"] = "/home/ada/Lovelace Lab/libamdhip64.so.7";
  EXPECT_THAT(temper("survey --device hip:0"), ExitsSaying(1, "temper-survey.html is the file to send"));
  const std::string page = read("temper-survey.html");
  EXPECT_THAT(page, AllOf(HasSubstr("selftest failed with exit status 2"), HasSubstr("path>/libamdhip64.so.7")));
  for (const std::string& secret :
       {std::string("/home"), std::string("Lovelace"), std::string("Lab/"), folder.path().string()})
    EXPECT_THAT(page, Not(HasSubstr(secret)));
}

TEST_F(Survey, StopsAStepThatOutlastsItsTime) {
  EXPECT_THAT(temper("survey --device emu:gfx942 --time 0.01s --jobs 1"), ExitsSaying(1, "selftest ran out of time"));
  EXPECT_TRUE(eventually([&] { return processes().empty(); }));
}

}  // namespace
}  // namespace temper
