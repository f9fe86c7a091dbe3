// hipRTC and NVRTC are one interface under two prefixes, with the same result numbers.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/shared_library.h"
#include "jit/compiler.h"

namespace temper {

/// One of the two libraries, loaded.
class RuntimeCompiler {
 public:
  RuntimeCompiler(const RuntimeCompiler&) = delete;
  RuntimeCompiler& operator=(const RuntimeCompiler&) = delete;
  virtual ~RuntimeCompiler() = default;

  const SharedLibrary& library() const { return library_; }

  virtual std::string version() const = 0;

  /// Empty if the library compiles for the target; otherwise what to install.
  virtual std::string advice_for(const Target& target) const = 0;

  /// As in Compiler. The library must compile for the target.
  CompiledKernel compile(const KernelSource& source) const;
  std::string fingerprint(const Target& target) const;

 protected:
  /// A compiled program.
  class Program {
   public:
    virtual ~Program() = default;

    /// What the library's Get`name`Size and Get`name` give, as for "Code", "CUBIN" or "PTX".
    virtual std::string output(std::string_view name) const = 0;

    /// The same, without the terminating zero.
    std::string text_output(std::string_view name) const;
  };

  /// `prefix` is "hiprtc" or "nvrtc".
  RuntimeCompiler(SharedLibrary library, std::string prefix);

  virtual std::vector<std::string> options(const Target& target) const = 0;

  /// Adds the code, and the resources of every kernel in it, to a result that has only its log.
  virtual void collect(const Program& program, CompiledKernel& compiled) const = 0;

 private:
  class LibraryProgram;

  SharedLibrary library_;
  std::string prefix_;
};

/// These throw Error if the library is missing.
std::unique_ptr<RuntimeCompiler> load_hiprtc();
std::unique_ptr<RuntimeCompiler> load_nvrtc();

}  // namespace temper
