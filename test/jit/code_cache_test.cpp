#include "jit/code_cache.h"

#include <csignal>

#include <sys/resource.h>
#include <unistd.h>

#include "environment.h"
#include "jit/scratch_folder.h"

namespace temper {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::IsEmpty;

/// Its code is the source.
class CountingCompiler final : public Compiler {
 public:
  std::string version() const override { return "counter 1"; }
  std::string fingerprint() const override { return options; }

  CompiledKernel compile(const KernelSource& source) const override {
    ++compilations;
    return {.code = source.text,
            .gpu_code = "\0\n\xff"s,
            .ptx = "ptx",
            .log = "two\nlines",
            .resources = {{"kernel", 1, 2, 3, 4}},
            .slowdown = "slow"};
  }

  std::string options = "-O3";
  mutable int compilations = 0;
};

/// Runs `work` in a child process, whose exit status is 0 if that returns true.
template <class Work>
int start_child(const Work& work) {
  const int child = fork();
  if (child == 0) _exit(work() ? 0 : 1);
  return child;
}

class CodeCacheTest : public testing::Test {
 protected:
  std::vector<fs::path> files() const {
    std::vector<fs::path> found;
    for (const auto& entry : fs::recursive_directory_iterator(folder.path())) {
      if (entry.is_regular_file()) found.push_back(entry);
    }
    return found;
  }

  bool serves(const KernelSource& asked) const { return cache.find_or_compile(compiler, asked).code == asked.text; }

  TemporaryFolder folder;
  CodeCache cache{folder / "cache"};
  CountingCompiler compiler;
  KernelSource source = {Target::parse("gfx90a"), "text", {"kernel"}};
};

TEST_F(CodeCacheTest, KeepsEveryPart) {
  cache.find_or_compile(compiler, source);
  const CompiledKernel kept = CodeCache(folder / "cache").find_or_compile(compiler, source);
  EXPECT_EQ(compiler.compilations, 1);
  EXPECT_THAT(kept, testing::FieldsAre("text", "\0\n\xff"s, "ptx", "two\nlines",
                                       testing::ElementsAre(testing::FieldsAre("kernel", 1, 2, 3, 4)), "slow"));
}

TEST_F(CodeCacheTest, TheKeyCoversAllThatDecidesTheCode) {
  serves(source);
  serves({Target::parse("gfx942"), "text", {"kernel"}});
  serves({Target::parse("emu:gfx90a"), "text", {"kernel"}});
  serves({source.target, "text ", {"kernel"}});
  serves({source.target, "text", {"kernel", "other"}});
  serves({source.target, "ext", {"kernelt"}});
  compiler.options = "-O2";
  serves(source);
  EXPECT_EQ(compiler.compilations, 7);
}

TEST_F(CodeCacheTest, NoChangedOrMissingByteGoesUnnoticed) {
  const std::string whole = serialize(compiler.compile(source));
  ASSERT_TRUE(deserialize(whole));
  EXPECT_FALSE(deserialize(whole + "x"));
  for (size_t index = 0; index < whole.size(); ++index) {
    std::string changed = whole;
    changed[index] ^= 1;
    EXPECT_FALSE(deserialize(changed)) << index;
    EXPECT_FALSE(deserialize(whole.substr(0, index))) << index;
  }
}

TEST_F(CodeCacheTest, ADamagedEntryIsReplacedWithAWarning) {
  serves(source);
  fs::resize_file(files().at(0), 70);
  testing::internal::CaptureStderr();
  EXPECT_TRUE(serves(source));
  EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr(files().at(0).string() + " is damaged"));
  EXPECT_TRUE(serves(source));
  EXPECT_EQ(compiler.compilations, 2);
}

TEST_F(CodeCacheTest, ProcessesThatShareItNeverSeeHalfAnEntry) {
  source.text.assign(200'000, 'x');
  const std::string key = CodeCache::key(compiler, source);
  std::vector<int> children(8);
  for (int& child : children) {
    child = start_child([&] {
      for (int round = 0; round < 10; ++round) {
        cache.store(key, compiler.compile(source));
        if (cache.find(key).value_or(CompiledKernel()).code != source.text) return false;
      }
      return true;
    });
  }
  for (const int child : children) EXPECT_EQ(wait_for(child), 0);
  EXPECT_EQ(files().size(), 1);
}

TEST_F(CodeCacheTest, AFullDiskCostsOnlyTime) {
  const int child = start_child([&] {
    const rlimit ten_bytes = {10, 10};
    std::signal(SIGXFSZ, SIG_IGN);
    return setrlimit(RLIMIT_FSIZE, &ten_bytes) == 0 && serves(source) && serves(source) && compiler.compilations == 2;
  });
  EXPECT_EQ(wait_for(child), 0);
  EXPECT_THAT(files(), IsEmpty());
}

TEST_F(CodeCacheTest, AFileInPlaceOfTheFolderCostsOnlyTime) {
  write_file_atomically(folder / "cache", "mine");
  EXPECT_TRUE(serves(source));
  EXPECT_THROW(cache.store("key", {}), Error);
  EXPECT_EQ(read_file(folder / "cache"), "mine");
}

TEST(ScratchFolder, RemovesThoseOfKilledProcessesAndNoOthers) {
  const TemporaryFolder parent;
  const ScopedVariable temporary("TMPDIR", parent.path());
  const auto count = [&] { return std::distance(fs::directory_iterator(parent.path()), {}); };
  {
    const ScratchFolder living;
    wait_for(start_child([] {
      const ScratchFolder abandoned;
      return raise(SIGKILL) == 0;
    }));
    EXPECT_EQ(count(), 2);
    const ScratchFolder next;
    EXPECT_EQ(count(), 2);
    EXPECT_TRUE(fs::exists(living.path()));
  }
  EXPECT_EQ(count(), 0);
}

}  // namespace
}  // namespace temper
