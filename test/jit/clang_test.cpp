// Clang in hipRTC's place, and the HIP language that Temper gives it.
#include "jit/clang.h"

#include <cmath>
#include <limits>
#include <vector>

#include "../../templates/include/temper/clang/series.h"
#include "base/files.h"
#include "environment.h"
#include "jit/code_cache.h"
#include "space/generate.h"

namespace temper {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class WhereHiprtcIsTooOld : public testing::Test {
 protected:
  void SetUp() override {
    try {
      clang = open_compiler(target);
    } catch (const InputError& error) {
      TEMPER_SKIP_WITHOUT_COMPILER(error.what());
    }
    if (!clang->version().starts_with("Clang ")) GTEST_SKIP() << clang->version() << " knows gfx950";
  }

  KernelSource source(const std::string& body) const {
    KernelSource made = builtin_source("temper/core.h", target, {"run"});
    made.text += "extern \"C\" __global__ void run(float* f, double* d, unsigned* u) {" + body + "}";
    return made;
  }

  const TemporaryFolder folder;
  const ScopedVariable cache{"TEMPER_CACHE", folder / "cache"};
  const Target target = Target::parse("gfx950");
  std::unique_ptr<Compiler> clang;
};

TEST_F(WhereHiprtcIsTooOld, ClangTakesAllOfTheLanguageThatTheEmulatorDoes) {
  std::string body;
  for (const std::string function :
       {"exp",   "exp2", "exp10", "expm1", "log",  "log2",  "log10", "log1p", "sin",       "cos",
        "tan",   "asin", "acos",  "atan",  "sinh", "cosh",  "tanh",  "erf",   "erfc",      "sqrt",
        "rsqrt", "cbrt", "fabs",  "floor", "ceil", "trunc", "round", "rint",  "nearbyint", "ilogb"})
    body += "*f = " + function + "f(*f); *d = " + function + "(*d);";
  for (const std::string function : {"pow", "fmin", "fmax", "fmod", "atan2", "hypot", "copysign", "nextafter", "ldexp"})
    body += "*f = " + function + "f(*f, f[1]); *d = " + function + "(*d, d[1]);";
  for (const std::string atomic : {"Add", "Sub", "Min", "Max", "And", "Or", "Xor", "Exch", "Inc", "Dec"})
    body += "atomic" + atomic + "(u, 3);";
  body += R"(
    atomicAdd(f, 1); atomicAdd(d, 1); atomicCAS(u, 0, gridDim.y * blockDim.z + blockIdx.x); __threadfence();
    *d = __shfl(*d, 1) + __shfl_up(*f, 1) + __shfl_down(*u, 1, 16) + __shfl_xor(*f, 32) + make_float2(1, 2).y;
    *u = __syncthreads_or(*u) + __any(*u) + __popcll(__ballot(*u)) + __float_as_uint(min(*f, 1.f)) + isnan(*f);)";
  const CompiledKernel compiled = clang->compile(source(body));
  EXPECT_EQ(compiled.log, "");
  EXPECT_EQ(compiled.resources.at(0).spill_bytes, 0);
}

TEST_F(WhereHiprtcIsTooOld, TheSameSourceGivesTheSameCode) {
  EXPECT_EQ(clang->compile(source("*f = 1;")).code, clang->compile(source("*f = 1;")).code);
}

TEST_F(WhereHiprtcIsTooOld, TheLibraryUsesWhatClangLeftInTheCacheAndStartsNothing) {
  const std::string code = CodeCache().find_or_compile(*clang, source("*f = 1;")).code;
  const ScopedVariable no_programs("PATH", folder / "empty");
  const auto library = open_compiler_in_process(target);
  EXPECT_EQ(CodeCache().find_or_compile(*library, source("*f = 1;")).code, code);
  EXPECT_THAT([&] { CodeCache().find_or_compile(*library, source("*f = 2;")); },
              AllOf(throws<Unsupported>("the code cache lacks this kernel"), throws<Unsupported>("'temper export'")));

  const ScopedVariable unused("TEMPER_CACHE", folder / "unused");
  EXPECT_THAT([&] { open_compiler_in_process(target); },
              AllOf(throws<InputError>("install ROCm 7.0 or later"), throws<InputError>("'temper export'")));
}

TEST_F(WhereHiprtcIsTooOld, WithNoClangTheMessageNamesTheRocmAndThePackages) {
  const ScopedVariable none("TEMPER_CLANG", "none");
  EXPECT_THAT([&] { open_compiler(target); },
              AllOf(throws<InputError>("install ROCm 7.0 or later"), throws<InputError>("clang-22 and lld-22")));
  EXPECT_THAT(open_compiler(Target::parse("emu:gfx950"))->version(), Not(HasSubstr("Clang")));

  const ScopedVariable misspelt("TEMPER_CLANG", "/no/such/clang");
  EXPECT_THAT([&] { open_compiler(target); }, throws<InputError>("TEMPER_CLANG: '/no/such/clang' is no program"));
}

TEST_F(WhereHiprtcIsTooOld, AClangServesOnlyWithTheTargetAndALinkerAndItsVersionIsInTheKey) {
  const auto install = [&](const std::string& name, const std::string& answer) {
    write_file_atomically(folder / name, "#!/bin/sh\necho '" + answer + "'\n");
    fs::permissions(folder / name, fs::perms::owner_all);
  };
  const ScopedVariable named("TEMPER_CLANG", folder / "clang");
  install("clang", "clang version 29.0.1 gfx950");
  EXPECT_EQ(open_clang(target), nullptr);
  install("lld", "");
  EXPECT_THAT(open_clang(target)->fingerprint(), StartsWith("Clang 29.0.1 "));
  EXPECT_NE(CodeCache::key(*open_clang(target), source("")), CodeCache::key(*clang, source("")));
  EXPECT_EQ(open_clang(Target::parse("gfx1201")), nullptr);
}

/// Of both signs: the ends of the range, and 40 numbers in each binade up to `largest`.
std::vector<double> arguments_to(double largest) {
  std::vector<double> all = {0, 5e-324, 1e-300, 0.5, 1, 2, 3, INFINITY, NAN};
  for (int step = -800; std::exp2(step / 40.0) < largest; ++step) all.push_back(std::exp2(step / 40.0));
  for (size_t i = all.size(); i-- > 0;) all.push_back(-all[i]);
  return all;
}

template <class Real>
testing::AssertionResult is_near(Real ours, Real theirs, int last_places) {
  using Limits = std::numeric_limits<Real>;
  const Real allowed = last_places * std::max(std::abs(theirs) * Limits::epsilon(), Limits::denorm_min());
  if (std::isfinite(theirs) ? std::abs(ours - theirs) <= allowed
                            : ours == theirs || (std::isnan(ours) && std::isnan(theirs)))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << ours << " is not " << theirs;
}

#define EXPECT_LIKE_LIBC(function, Real, largest, last_places) \
  for (const Real x : arguments_to(largest))                   \
  ASSERT_TRUE(is_near<Real>(temper_series::function(x), std::function(x), last_places)) << #function " of " << x

TEST(ClangsMathematics, IsWithinAFewLastPlacesOfTheCLibrarys) {
  EXPECT_LIKE_LIBC(exp, double, 1e4, 2);
  EXPECT_LIKE_LIBC(exp2, double, 1e4, 2);
  EXPECT_LIKE_LIBC(expm1, double, 1e4, 4);
  EXPECT_LIKE_LIBC(log, double, 1e30, 4);
  EXPECT_LIKE_LIBC(log2, double, 1e30, 4);
  EXPECT_LIKE_LIBC(log10, double, 1e30, 4);
  EXPECT_LIKE_LIBC(log1p, double, 1e30, 4);
  EXPECT_LIKE_LIBC(cbrt, double, 1e30, 4);
  EXPECT_LIKE_LIBC(sin, double, 1e15, 4);
  EXPECT_LIKE_LIBC(cos, double, 1e15, 4);
  EXPECT_LIKE_LIBC(tan, double, 1e15, 4);
  EXPECT_LIKE_LIBC(asin, double, 2, 4);
  EXPECT_LIKE_LIBC(acos, double, 2, 4);
  EXPECT_LIKE_LIBC(atan, double, 1e30, 4);
  EXPECT_LIKE_LIBC(sinh, double, 1e4, 8);
  EXPECT_LIKE_LIBC(cosh, double, 1e4, 4);
  EXPECT_LIKE_LIBC(tanh, double, 1e4, 4);
  EXPECT_LIKE_LIBC(erf, double, 100, 4);
  EXPECT_LIKE_LIBC(erfc, double, 100, 8);
  EXPECT_LIKE_LIBC(erfc, float, 100, 8);
}

TEST(ClangsMathematics, FunctionsOfTwoNumbersFollowTheCLibrarysSpecialCases) {
  const std::vector<double> numbers = {0, -0.0, 1, -1, 0.3, -0.3, 2, -2, 3, -3, 7.5, INFINITY, -INFINITY, NAN};
  for (const double x : numbers) {
    for (const double y : numbers) {
      SCOPED_TRACE(testing::Message() << x << ", " << y);
      EXPECT_TRUE(is_near(temper_series::pow(x, y), std::pow(x, y), 16));
      EXPECT_TRUE(is_near(temper_series::atan2(x, y), std::atan2(x, y), 4));
      EXPECT_TRUE(is_near(temper_series::hypot(x, y), std::hypot(x, y), 2));
      EXPECT_TRUE(is_near(temper_series::nextafter(x, y), std::nextafter(x, y), 0));
    }
  }
}

}  // namespace
}  // namespace temper
