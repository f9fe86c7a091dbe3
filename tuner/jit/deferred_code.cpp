#include "jit/deferred_code.h"

#include <utility>

#include "base/hash.h"
#include "base/json.h"
#include "base/log.h"
#include "base/text.h"
#include "jit/code_cache.h"

namespace temper {
namespace {

fs::path deferred_folder() { return CodeCache::default_folder() / "deferred"; }

/// Of the entry whose log is the fingerprint of the target's compiler.
std::string key_of_fingerprint(const Target& target) { return digest({"the compiler for", target.name()}); }

std::string noted_fingerprint(const Target& target) {
  return CodeCache().find(key_of_fingerprint(target)).value_or(CompiledKernel()).log;
}

class DeferringCompiler final : public Compiler {
 public:
  explicit DeferringCompiler(Target target) : target_(std::move(target)) {}

  std::string version() const override { return "none"; }

  /// Read afresh, since the first note may come while the application runs.
  std::string fingerprint() const override { return noted_fingerprint(target_); }

  CompiledKernel compile(const KernelSource& source) const override {
    const std::string note =
        Json::object(
            {{"arch", source.target.name()}, {"text", source.text}, {"kernels", Json::array_of(source.kernels)}})
            .dump();
    if (const fs::path path = deferred_folder() / (digest({note}) + ".json"); !fs::exists(path))
      write_file_atomically(path, note);
    throw NotCompiled();
  }

 private:
  Target target_;
};

}  // namespace

void note_compiler(const Compiler& compiler, const Target& target) {
  if (const std::string fingerprint = compiler.fingerprint(); fingerprint != noted_fingerprint(target))
    CodeCache().store(key_of_fingerprint(target), {.log = fingerprint});
}

std::unique_ptr<Compiler> open_deferring_compiler(const Target& target) {
  return std::make_unique<DeferringCompiler>(target);
}

std::vector<KernelSource> take_deferred_sources() {
  std::vector<KernelSource> sources;
  std::error_code ignored;
  if (!fs::is_directory(deferred_folder(), ignored)) return sources;
  for (const fs::path& path : find_files(deferred_folder(), ".json")) {
    try {
      const std::string text = read_file(path);
      if (!fs::remove(path, ignored)) continue;
      const Json note = Json::parse(text);
      sources.push_back({Target::parse(note["arch"].text()), note["text"].text(), note["kernels"].texts()});
    } catch (const Error& error) {
      log::debug("passing over {}: {}", path.string(), error.what());  // whoever needs it defers it again
    }
  }
  return sources;
}

}  // namespace temper
