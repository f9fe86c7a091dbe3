#include "base/log.h"
#include "base/text.h"
#include "cli/common_options.h"
#include "interop/importer.h"

namespace temper::cli {
namespace {

ExitStatus import_files(const Arguments& arguments) {
  if (arguments.operands().empty()) throw InputError({}, "no file is given", "write temper import FILE -o OUT");
  const fs::path output = arguments.text("output");
  Importer importer(read_assumptions(arguments));
  for (const std::string& file : arguments.operands()) {
    if (std::error_code ignored; fs::equivalent(file, output, ignored)) {
      throw InputError({file}, "would be overwritten by its own import", "give -o another name");
    }
    if (const std::optional<YamlNode> own = importer.read(import::TextInput(file))) {
      if (own->find("problems") || own->find("candidates")) {
        throw InputError({file}, "is already in Temper's format", "pass it to 'temper tune'");
      }
      throw InputError({file}, "holds no call, size or instance that Temper can import",
                       "docs/import.md lists the formats");
    }
  }
  const std::string text = importer.finish().text;
  if (arguments.has("output")) {
    write_file_atomically(output, text);
    log::info("wrote {}", output.string());
  } else {
    fmt::print("{}", text);
  }
  return done;
}

}  // namespace

Command import_command() {
  return {.name = "import",
          .summary = "a problem file from BLAS and MIOpen logs, TunableOp or plain CSV, and Tensile's or CK's files",
          .operands = "FILE...",
          .example = "rocblas.log -o model.yaml",
          .options = joined({{{"output,o", "OUT", "write it here (default: standard output)"}}, assume_option()}),
          .run = import_files};
}

}  // namespace temper::cli
