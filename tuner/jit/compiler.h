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
  std::string gpu_code;  // on the emulator, the GPU's code for the same source; empty without a compiler for it
  std::string ptx;       // NVIDIA only
  std::string log;
  std::vector<KernelResources> resources;  // empty where no GPU compiler ran
  std::string slowdown;                    // a warning in the log that rules out good speed, such as serialised wgmma
};

/// hipRTC, NVRTC, Clang, or the host compiler with one of those beside it. The first two run in this process, and their
/// crash ends it.
class Compiler {
 public:
  virtual ~Compiler() = default;

  /// "hipRTC 6.3.42134", "NVRTC 13.0", "Clang 22.1.8", "g++ 12.2.0 with hipRTC 5.2.21153".
  virtual std::string version() const = 0;

  /// Throws CompileError when the source is at fault, and Error when the machine is, as on a full disk.
  virtual CompiledKernel compile(const KernelSource& source) const = 0;

  /// The version and the options: with the source, all that decides the code.
  virtual std::string fingerprint() const = 0;
};

/// Throws InputError, with the way out, if the compiler is missing or too old for the target.
std::unique_ptr<Compiler> open_compiler(const Target& target, const Location& where = {});

/// For libtemper, which starts no process for a GPU. Where that would take Clang, only the code cache serves, and
/// compile() throws Unsupported.
std::unique_ptr<Compiler> open_compiler_in_process(const Target& target);

struct CompilerReport {
  std::string compiler;  // "hipRTC", "NVRTC" or "host"
  std::string found;     // its version and path
  std::string obstacle;  // why it was not found
};

std::vector<CompilerReport> survey_compilers();

}  // namespace temper
