// The buffers of a kernel that runs on the model.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>
#include <span>

#include "device/emu/guarded_memory.h"
#include "problem/problem.h"

namespace temper::hopper {

constexpr std::byte poison{0xFF};
constexpr size_t guard_bytes = 1 << 20;

/// Of a real type of up to four bytes, whose exponent of all ones is not used.
struct Encoding {
  int fraction_bits, bias, sign_bit;

  explicit Encoding(const NumberType& type)
      : fraction_bits(type.precision - 1), bias(1 - type.min_exponent), sign_bit(8 * type.bytes - 1) {}

  double decode(uint32_t bits) const {
    const uint32_t magnitude = bits & ((1U << sign_bit) - 1);
    if (magnitude == (1U << sign_bit) - 1) return NAN;
    const auto exponent = static_cast<int>(magnitude >> fraction_bits);
    const uint32_t significand = magnitude % (1U << fraction_bits) + (exponent > 0 ? 1U << fraction_bits : 0);
    return std::ldexp(significand, std::max(exponent, 1) - bias - fraction_bits) * (bits >> sign_bit != 0 ? -1 : 1);
  }

  uint32_t encode(int value) const {
    if (value == 0) return 0;
    const int exponent = std::ilogb(value);
    const auto significand = static_cast<uint32_t>(std::ldexp(std::abs(value), fraction_bits - exponent));
    return uint32_t{value < 0} << sign_bit | (((exponent + bias - 1) << fraction_bits) + significand);
  }
};

/// A buffer that ends as near to a guard page as its alignment allows, and has no more alignment than that.
/// z counts through the third axis and all that follow it.
class Tensor {
 public:
  Tensor(BufferLayout layout, int64_t alignment)
      : layout_(std::move(layout)), memory_(layout_.bytes + 2 * alignment, guard_bytes) {
    layout_.axes.resize(std::max<size_t>(layout_.axes.size(), 3), {1, 0});
    std::ranges::fill(memory_.pages(), poison);
    const size_t start = (memory_.pages().size() - layout_.bytes - alignment) / (2 * alignment) * 2 * alignment;
    data_ = &memory_.pages()[start + alignment];
  }

  bool is_used() const { return layout_.is_used(); }
  const NumberType& type() const { return *layout_.type; }
  void* data() const { return data_; }

  template <class Visit>
  void visit(const Visit& visit) const {
    int64_t layers = 1;
    for (const auto& axis : std::span(layout_.axes).subspan(2)) layers *= axis.extent;
    for (int64_t z = 0; z < layers; ++z) {
      for (int64_t y = 0; y < layout_.axes[1].extent; ++y) {
        for (int64_t x = 0; x < layout_.axes[0].extent; ++x) visit(x, y, z);
      }
    }
  }

  /// Small integers, whose sums are exact in any order.
  void fill(std::mt19937& random) const {
    visit([&](int64_t x, int64_t y, int64_t z) {
      const int value = static_cast<int>(random() % 7) - 3;
      const uint32_t bits = type().kind == NumberType::Kind::integer ? value : Encoding(type()).encode(value);
      std::memcpy(at(x, y, z), &bits, type().bytes);
    });
  }

  double operator()(int64_t x, int64_t y = 0, int64_t z = 0) const {
    uint32_t bits = 0;
    std::memcpy(&bits, at(x, y, z), type().bytes);
    if (type().kind != NumberType::Kind::integer) return Encoding(type()).decode(bits);
    return type().bytes == 1 ? static_cast<int8_t>(bits) : static_cast<int32_t>(bits);
  }

  /// The first axis innermost.
  std::vector<double> values() const {
    std::vector<double> result;
    visit([&](int64_t x, int64_t y, int64_t z) { result.push_back((*this)(x, y, z)); });
    return result;
  }

  /// Destroys the elements.
  bool has_clean_padding() const {
    visit([&](int64_t x, int64_t y, int64_t z) { std::fill_n(at(x, y, z), type().bytes, poison); });
    return std::ranges::all_of(memory_.pages(), [](std::byte byte) { return byte == poison; });
  }

 private:
  std::byte* at(int64_t x, int64_t y, int64_t z) const {
    const auto& axes = layout_.axes;
    int64_t offset = x * axes[0].stride + y * axes[1].stride;
    for (size_t i = 2; i < axes.size(); z /= axes[i++].extent) offset += z % axes[i].extent * axes[i].stride;
    return data_ + offset * type().bytes;
  }

  BufferLayout layout_;
  emulator::GuardedMemory memory_;
  std::byte* data_;
};

}  // namespace temper::hopper
