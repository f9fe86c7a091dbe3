#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "space/kernel_source.h"

namespace temper {

struct KernelResources {
  std::string kernel;
  int64_t registers = 0;  // vector registers of one thread, accumulators included
  int64_t scalar_registers = 0;
  int64_t lds_bytes = 0;    // static
  int64_t spill_bytes = 0;  // of one thread
};

struct CompiledKernel {
  std::string code;      // what Device::load takes
  std::string gpu_code;  // on the emulator, hipRTC's code for the same source; empty without a hipRTC for the target
  std::string ptx;       // NVIDIA only
  std::string log;
  std::vector<KernelResources> resources;  // empty where no GPU compiler ran
  std::string slowdown;                    // a warning in the log that rules out good speed, such as serialised wgmma
};

/// hipRTC, NVRTC, or the host compiler with hipRTC beside it. It runs in this process, and a crash ends the process.
class Compiler {
 public:
  virtual ~Compiler() = default;

  /// "hipRTC 6.3.42134", "NVRTC 13.0", "g++ 12.2.0 with hipRTC 5.2.21153".
  virtual std::string version() const = 0;

  /// Throws CompileError when the source is at fault, and Error when the machine is, as on a full disk.
  virtual CompiledKernel compile(const KernelSource& source) const = 0;

  /// The version and the options: with the source, all that decides the code.
  virtual std::string fingerprint() const = 0;
};

/// Throws InputError, with the way out, if the compiler is missing or too old for the target.
std::unique_ptr<Compiler> open_compiler(const Target& target, const Location& where = {});

struct CompilerReport {
  std::string compiler;  // "hipRTC", "NVRTC" or "host"
  std::string found;     // its version and path
  std::string obstacle;  // why it was not found
};

std::vector<CompilerReport> survey_compilers();

}  // namespace temper
