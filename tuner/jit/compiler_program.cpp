#include "jit/compiler_program.h"

#include <fmt/core.h>
#include <sys/wait.h>

#include "base/files.h"
#include "base/process.h"
#include "base/text.h"
#include "core/error.h"
#include "jit/diagnostics.h"
#include "jit/scratch_folder.h"

namespace temper {

CompiledKernel run_compiler(std::string_view version, const std::vector<std::string>& command, std::string_view options,
                            std::string_view text) {
  const ScratchFolder folder;
  const fs::path input = folder.write(source_file_name, text);
  const fs::path output = folder.path() / "kernel.so";
  // The compiler's own temporary files go in the folder too, and its messages are in the English that we read.
  std::vector<std::string> words = {"env", "LC_ALL=C", "TMPDIR=" + folder.path().string()};
  for (const std::vector<std::string>& part : {command, split(options, " "), {input, "-o", output}})
    words.insert(words.end(), part.begin(), part.end());
  const ProgramResult result = run_program(words);
  if (WIFSIGNALED(result.wait_status)) {
    throw Error(fmt::format("{} was stopped: {}", version, describe_wait_status(result.wait_status)));
  }
  if (!result.succeeded()) throw_compiler_failure(version, result.output);
  return {.code = read_file(output), .log = result.output};
}

}  // namespace temper
