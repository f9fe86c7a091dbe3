#include <algorithm>

#include <gtest/gtest.h>

#include "base/files.h"
#include "base/text.h"

namespace temper {
namespace {

const fs::path tuner = fs::path(TEMPER_SOURCE_DIR) / "tuner";

/// For each line of the file that starts with `opening`, what follows it up to any of `closers`.
std::vector<std::string> words_after(const fs::path& file, std::string_view opening, std::string_view closers) {
  std::vector<std::string> words;
  for (const std::string& line : split(read_file(file), "\n")) {
    if (line.starts_with(opening)) words.push_back(split(line.substr(opening.size()), closers).at(0));
  }
  return words;
}

TEST(Layers, IncludeOnlyThoseDeclaredBeforeThem) {
  const std::vector<std::string> layers = words_after(tuner / "CMakeLists.txt", "temper_layer(", " )");
  size_t includes = 0;
  for (const char* extension : {".h", ".cpp"}) {
    for (const fs::path& file : find_files(tuner, extension)) {
      if (file.parent_path() == tuner / "intercept") continue;
      const auto own = std::ranges::find(layers, file.lexically_relative(tuner).begin()->string());
      ASSERT_NE(own, layers.end()) << file << " is in no layer";
      for (const std::string& folder : words_after(file, "#include \"", "/\"")) {
        ++includes;
        if (folder == "temper" || folder == "..") continue;  // the public and the device headers
        EXPECT_LE(std::ranges::find(layers, folder), own) << file << " includes from " << folder;
      }
    }
  }
  EXPECT_GT(includes, 100);
}

TEST(Layers, ThePreloadedLibraryReachesThemOnlyThroughTheCApi) {
  size_t includes = 0;
  for (const fs::directory_entry& file : fs::directory_iterator(tuner / "intercept")) {
    for (const std::string& header : words_after(file, "#include \"", "\"")) {
      ++includes;
      const bool is_of_a_plug_in = fs::exists(tuner / "../solvers" / header);
      EXPECT_TRUE(header.starts_with("intercept/") || header == "temper/router.h" || header == "core/symbol.h" ||
                  is_of_a_plug_in)
          << file << " includes " << header;
    }
  }
  EXPECT_GT(includes, 10);
}

TEST(Layers, TheCoreIncludesOnlyTheStandardLibrary) {
  size_t includes = 0;
  for (const fs::directory_entry& file : fs::directory_iterator(tuner / "core")) {
    for (const std::string& header : words_after(file, "#include <", ">")) {
      ++includes;
      EXPECT_EQ(header.find_first_of("./"), std::string::npos) << file << " includes " << header;
    }
  }
  EXPECT_GT(includes, 50);
}

}  // namespace
}  // namespace temper
