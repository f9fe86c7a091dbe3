#pragma once

#include <string>
#include <vector>

#include "jit/compiler.h"

namespace temper {

/// $CXX or g++, which turns a kernel's source into a shared object for the emulator.
class HostCompiler {
 public:
  /// Throws Error if it does not run.
  HostCompiler();

  const std::string& path() const { return command_.front(); }

  /// As in Compiler.
  const std::string& version() const { return version_; }
  CompiledKernel compile(const KernelSource& source) const;
  std::string fingerprint() const;

 private:
  std::vector<std::string> command_;  // $CXX may be several words, as in "ccache g++"
  std::string version_;
};

}  // namespace temper
