// Stands in for hipRTC, so that the stand-in HIP can run what it compiles. The real one, which STAND_IN_HIPRTC names
// or else the installed one, does the compiling for the GPU.
#include <algorithm>
#include <cstdlib>
#include <string>

#include <hip/hiprtc.h>

#include "base/process.h"
#include "device/gpu/stand_in_code.h"
#include "jit/host_compiler.h"
#include "jit/resources.h"
#include "jit/runtime_compiler.h"

struct _hiprtcProgram {  // NOLINT(readability-identifier-naming)
  std::string text;
  std::string code;
  std::string log;
};

namespace {

using namespace temper;

const RuntimeCompiler& real_hiprtc() {
  static const auto compiler = [] {
    const std::string ourselves = environment("TEMPER_HIPRTC").value_or("");
    setenv("TEMPER_HIPRTC", environment("STAND_IN_HIPRTC").value_or("").c_str(), 1);
    auto loaded = load_hiprtc();
    setenv("TEMPER_HIPRTC", ourselves.c_str(), 1);
    return loaded;
  }();
  return *compiler;
}

std::string compile_for_both(const std::string& text) {
  KernelSource source = {.target = Target::parse("gfx90a"), .text = text};
  const std::string gpu = real_hiprtc().compile(source).code;
  for (const KernelResources& resources : resources_in_code_object(gpu)) source.kernels.push_back(resources.kernel);
  constexpr std::string_view flag = "#define TEMPER_EMULATED ";
  source.text.at(source.text.find(flag) + flag.size()) = '1';
  return stand_in::Code{gpu, HostCompiler().compile(source).code}.image();
}

hiprtcResult give(const std::string& bytes, char* to) {
  std::ranges::copy(bytes, to);
  return HIPRTC_SUCCESS;
}

hiprtcResult give(const std::string& bytes, size_t* size) {
  *size = bytes.size();
  return HIPRTC_SUCCESS;
}

/// HIP 7 made the strings of these lists const.
template <class Result, class Program, class Strings>
Strings strings_of(Result (*)(Program, int, Strings));
using Strings = decltype(strings_of(hiprtcCompileProgram));

}  // namespace

hiprtcResult hiprtcCreateProgram(hiprtcProgram* program, const char* text, const char*, int, Strings, Strings) {
  *program = new _hiprtcProgram{.text = text};
  return HIPRTC_SUCCESS;
}

hiprtcResult hiprtcCompileProgram(hiprtcProgram program, int count, Strings options) {
  if (std::count(options, options + count, std::string("--offload-arch=gfx90a")) == 0) std::abort();  // as hipRTC does
  try {
    program->code = compile_for_both(program->text);
    return HIPRTC_SUCCESS;
  } catch (const Error& error) {
    program->log = error.what();
    return HIPRTC_ERROR_COMPILATION;
  }
}

hiprtcResult hiprtcDestroyProgram(hiprtcProgram* program) {
  delete *program;
  return HIPRTC_SUCCESS;
}

hiprtcResult hiprtcGetCodeSize(hiprtcProgram program, size_t* size) { return give(program->code, size); }
hiprtcResult hiprtcGetCode(hiprtcProgram program, char* code) { return give(program->code, code); }
hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram program, size_t* size) { return give(program->log, size); }
hiprtcResult hiprtcGetProgramLog(hiprtcProgram program, char* log) { return give(program->log, log); }

extern "C" int amd_comgr_get_isa_count(size_t* count) {
  *count = 1;
  return 0;
}

extern "C" int amd_comgr_get_isa_name(size_t /*index*/, const char** name) {
  *name = "amdgcn-amd-amdhsa--gfx90a";
  return 0;
}
