#include "jit/runtime_compiler.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <hip/hiprtc.h>

#include "base/text.h"
#include "jit/diagnostics.h"
#include "jit/resources.h"

namespace temper {

class RuntimeCompiler::LibraryProgram final : public Program {
 public:
  LibraryProgram(const RuntimeCompiler& compiler, const std::string& text)
      : compiler_(compiler), destroy_(function<decltype(hiprtcDestroyProgram)>("DestroyProgram")) {
    const auto create = function<decltype(hiprtcCreateProgram)>("CreateProgram");
    check(create(&handle_, text.c_str(), source_file_name, 0, nullptr, nullptr));
  }
  LibraryProgram(const LibraryProgram&) = delete;
  LibraryProgram& operator=(const LibraryProgram&) = delete;
  ~LibraryProgram() override { destroy_(&handle_); }

  /// Returns the log.
  std::string compile(const std::vector<std::string>& options) {
    std::vector<const char*> words(options.size());
    std::ranges::transform(options, words.begin(), [](const std::string& option) { return option.c_str(); });
    const auto run = function<decltype(hiprtcCompileProgram)>("CompileProgram");
    const hiprtcResult result = run(handle_, static_cast<int>(words.size()), words.data());
    std::string log = text_output("ProgramLog");
    if (result == HIPRTC_ERROR_COMPILATION) throw_compiler_failure(compiler_.version(), log);
    check(result, log);
    return log;
  }

  std::string output(std::string_view name) const override {
    size_t size = 0;
    check(function<decltype(hiprtcGetCodeSize)>(fmt::format("Get{}Size", name))(handle_, &size));
    std::string bytes(size, '\0');
    if (size > 0) check(function<decltype(hiprtcGetCode)>(fmt::format("Get{}", name))(handle_, bytes.data()));
    return bytes;
  }

 private:
  template <class Signature>
  Signature* function(const std::string& name) const {
    Signature* found = nullptr;
    compiler_.library_.bind(found, (compiler_.prefix_ + name).c_str());
    return found;
  }

  void check(hiprtcResult result, std::string_view log = {}) const {
    if (result == HIPRTC_SUCCESS) return;
    const char* cause = function<decltype(hiprtcGetErrorString)>("GetErrorString")(result);
    if (cause == nullptr) cause = "an unknown error";
    throw Error(fmt::format("{} failed with {}{}{}", compiler_.version(), cause, log.empty() ? "" : ": ", trim(log)));
  }

  const RuntimeCompiler& compiler_;
  decltype(&hiprtcDestroyProgram) destroy_;
  hiprtcProgram handle_ = nullptr;
};

std::string RuntimeCompiler::Program::text_output(std::string_view name) const {
  std::string text = output(name);
  std::erase(text, '\0');
  return text;
}

RuntimeCompiler::RuntimeCompiler(SharedLibrary library, std::string prefix)
    : library_(std::move(library)), prefix_(std::move(prefix)) {
  if (!library_.has((prefix_ + "CompileProgram").c_str())) {
    throw Error(fmt::format("{} lacks {}CompileProgram, so it is another library", library_.path().string(), prefix_));
  }
}

CompiledKernel RuntimeCompiler::compile(const KernelSource& source) const {
  LibraryProgram program(*this, source.text);
  CompiledKernel compiled{.log = program.compile(options(source.target))};
  collect(program, compiled);
  compiled.resources = select_resources(compiled.resources, source.kernels);
  return compiled;
}

std::string RuntimeCompiler::fingerprint(const Target& target) const {
  return fmt::format("{} {}", version(), join(options(target), " "));
}

}  // namespace temper
