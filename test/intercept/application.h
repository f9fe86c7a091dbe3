// Runs an application that calls BLAS under `temper run`, on stand-ins for the drivers and the libraries.
#pragma once

#include "cli/sandbox.h"
#include "environment.h"
#include "jit/compiler.h"
#include "runtime/timed_logic.h"

namespace temper {

class Application : public Sandbox {
 protected:
  Application() {
    variables = {{"TEMPER_HIP", STAND_IN_HIP},
                 {"TEMPER_HIPRTC", STAND_IN_HIP},
                 {"STAND_IN_HIPRTC", environment("TEMPER_HIPRTC").value_or("")},
                 {"TEMPER_CUDA", "none"},
                 {"TEMPER_CACHE", folder / "cache"},
                 {"XDG_DATA_HOME", folder / "data"}};
  }

  /// Its output has a word for each call: who served it, or "wrong".
  Ending run(const std::string& calls, const std::string& options = "") {
    return temper("run " + options + " -- " BLAS_PROGRAM " " + calls);
  }

  /// The problem that each call is recorded as, or else the reason that it is none.
  void expect_readings(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [call, expected] : cases) {
      const Ending ending = run(call, "--record seen.yaml");
      const std::string reading = exists("seen.yaml") ? read("seen.yaml") : ending.err;
      EXPECT_THAT(reading, HasSubstr(expected.starts_with("dtype") ? "op=gemm " + expected + " weight=1 "
                                                                   : "the vendor: " + expected))
          << call;
      fs::remove(folder / "seen.yaml");
    }
  }

  void store(const std::vector<TimedGemm>& entries) { store_logic(timed_logic(device, entries)); }
  void store_logic(const Logic& logic) const { write("data/temper/logic/gemm.yaml", write_logic(logic)); }

  /// That of a call with no options.
  const std::string usual = "dtype=fp32 layout=NN m=16 n=24 k=32";
  DeviceInfo device = stand_in_amd_gpu();

 private:
  static DeviceInfo stand_in_amd_gpu() {
    DeviceInfo info = DeviceInfo::typical(Target::parse("emu:gfx90a"));
    info.target.emulated = false;
    return info;
  }
};

/// For tests in which Temper's kernels run.
class CompiledApplication : public Application {
 protected:
  void SetUp() override {
    try {
      open_compiler(device.target);
    } catch (const InputError& error) {
      TEMPER_SKIP_WITHOUT_COMPILER(error.what());
    }
  }

  /// The first run leaves its kernels compiled.
  Ending run_twice(const std::string& calls) {
    EXPECT_THAT(run(calls), ExitsSaying(0, "for the next run"));
    return run(calls);
  }
};

}  // namespace temper
