// The kernels' conversions in software, which the emulator and most targets' 8-bit reals rely on.
#include <cmath>
#include <limits>

#include <gmock/gmock.h>

#include "device/emu_fixture.h"

namespace temper {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct Format {
  std::string type;
  int fraction_bits;
  int bias;
  double largest;
  double overflow;  // what a finite number beyond the largest becomes

  double decode(int code) const {
    const int exponent = code >> fraction_bits;
    const int fraction = code % (1 << fraction_bits);
    return std::ldexp(fraction + (exponent > 0 ? 1 << fraction_bits : 0), std::max(exponent, 1) - bias - fraction_bits);
  }
};

/// Converts each value to `type` and back.
std::vector<double> round_to(const std::string& type, const std::vector<double>& values) {
  EmulatedKernels kernels("gfx90a",
                          fmt::format(R"(
    extern "C" __global__ void run(double* x) {{
      x += blockIdx.x * 256 + threadIdx.x;
      *x = temper::convert<double>(temper::convert<temper::{}>(*x));
    }})",
                                      type),
                          {"run"});
  const int64_t blocks = std::ssize(values) / 256 + 1;
  const auto buffer = kernels.buffer<double>(blocks * 256);
  std::ranges::copy(values, buffer.begin());
  kernels.launch("run", {.grid = {blocks, 1, 1}, .block = {256, 1, 1}}, buffer.data());
  return {buffer.begin(), buffer.begin() + std::ssize(values)};
}

TEST(Numbers, NarrowRealsRoundOnceToNearestEvenBetweenEveryPairOfValues) {
  for (const Format& format : {Format{"fp16", 10, 15, 65504, infinity}, Format{"bf16", 7, 127, 0x1.FEp127, infinity},
                               Format{"e4m3", 3, 7, 448, 448}, Format{"e5m2", 2, 15, 57344, 57344},
                               Format{"e4m3fnuz", 3, 8, 240, 240}, Format{"e5m2fnuz", 2, 16, 57344, 57344}}) {
    std::vector<double> inputs = {NAN}, expected = {NAN};
    const auto add = [&](double input, double result) {
      inputs.insert(inputs.end(), {input, -input});
      expected.insert(expected.end(), {result, -result});
    };
    for (int code = 0; format.decode(code) < format.largest; ++code) {
      const double low = format.decode(code), high = format.decode(code + 1), middle = (low + high) / 2;
      add(high, high);
      add(middle, code % 2 == 0 ? low : high);
      add(std::nextafter(middle, 0), low);
      add(std::nextafter(middle, infinity), high);
    }
    add(2 * format.largest, format.overflow);
    const std::vector<double> results = round_to(format.type, inputs);
    EXPECT_TRUE(std::isnan(results[0])) << format.type;
    for (size_t i = 1; i < inputs.size(); ++i) ASSERT_EQ(results[i], expected[i]) << format.type << " " << inputs[i];
  }
}

TEST(Numbers, IntegersRoundToEvenAndSaturate) {
  EXPECT_THAT(round_to("int8", {0.5, 1.5, -2.5, 127.5, -1e9, infinity, NAN}),
              testing::ElementsAre(0, 2, -2, 127, -128, 127, 0));
}

}  // namespace
}  // namespace temper
