// Makes test data and judges results on the device. Types are run-time values, so one compilation serves every problem.
#include "interface.h"
#include "temper/reference.h"

using namespace temper;
using namespace temper::verify;

namespace {

using Word = Vector<uint64, 2>;

template <class Action>
TEMPER_DEVICE void with_type(int64 type, Action action) {
  switch (type) {
    case name("fp16"): return action(fp16());
    case name("bf16"): return action(bf16());
    case name("fp32"): return action(fp32());
    case name("fp64"): return action(fp64());
    case name("int8"): return action(int8());
    case name("int32"): return action(int32());
    case name("e4m3"): return action(e4m3());
    case name("e5m2"): return action(e5m2());
    case name("e4m3fnuz"): return action(e4m3fnuz());
    case name("e5m2fnuz"): return action(e5m2fnuz());
    default: trap();
  }
}

template <class Action>
TEMPER_DEVICE void for_each_index(int64 count, Action action) {
  const int64 threads = int64(gridDim.x) * blockDim.x;
  TEMPER_NO_UNROLL
  for (int64 index = int64(blockIdx.x) * blockDim.x + threadIdx.x; index < count; index += threads) action(index);
}

struct Position {
  int64 offset = 0;
  int64 term = 0;  // along the summed axis
  int64 row = 0;   // among all the other axes
};

TEMPER_DEVICE Position locate(const View& view, int64 index) {
  Position position;
  int64 rows = 1;
  TEMPER_UNROLL
  for (int axis = 0; axis < most_axes; ++axis) {
    if (axis >= view.rank) break;
    const int64 rest = axis + 1 < view.rank ? index / view.extents[axis] : 0;
    const int64 coordinate = index - rest * view.extents[axis];
    index = rest;
    position.offset += coordinate * view.strides[axis];
    if (axis == view.summed_axis) {
      position.term = coordinate;
    } else {
      position.row += coordinate * rows;
      rows *= view.extents[axis];
    }
  }
  return position;
}

TEMPER_DEVICE uint64 scramble(uint64 x) {
  x = (x ^ x >> 31) * 0x9E3779B97F4A7C15;
  x = (x ^ x >> 29) * 0xD6E8FEB86659FD93;
  return x ^ x >> 32;
}

/// Test data stays clear of fp16's subnormals, which some matrix cores flush.
constexpr double least = 1.0 / 1024;

TEMPER_DEVICE double random_value(int64 type, uint64 bits) {
  if (type == name("int8")) return int8(bits);
  if (type == name("int32")) return int32(bits % 2001) - 1000;
  const double magnitude = least + (1 - least) * double(bits >> 11) / double(1ULL << 53);
  return bits & 1 ? -magnitude : magnitude;
}

TEMPER_DEVICE double ranged_value(int64 type, const Pattern& pattern, uint64 bits) {
  const uint64 width = uint64(pattern.most) - uint64(pattern.least);
  if (type == name("int8") || type == name("int32")) return double(pattern.least + int64(bits % (width + 1)));
  const double value = double(pattern.least) + double(width) * double(bits >> 11) / double(1ULL << 53);
  return value != 0 && fabs(value) < least ? copysign(least, value) : value;
}

TEMPER_DEVICE double value_at(const View& view, const Pattern& pattern, const Position& position, int64 terms) {
  if (pattern.values == Values::constant) return pattern.constant;
  const uint64 bits = scramble(scramble(pattern.seed) + position.offset);
  if (pattern.values == Values::random) return random_value(view.type, bits);
  if (pattern.values == Values::ranged) return ranged_value(view.type, pattern, bits);
  const bool is_summed = view.summed_axis >= 0;
  if (is_summed && pattern.only_term >= 0 && position.term != pattern.only_term) return 0;
  if (is_summed && pattern.period > 1 && (position.term + position.row + pattern.shift) % pattern.period != 0) return 0;
  if (pattern.values == Values::small) return (bits & 1 ? -1 : 1) * (bits & 2 ? 2 : 1);
  const bool is_negative = pattern.values == Values::negative || (is_summed && 2 * position.term >= terms);
  return (is_negative ? -1 : 1) * int32(pattern.least + uint32(bits) % 3);
}

template <class T>
TEMPER_DEVICE T poisoned() {
  Vector<uint8, sizeof(T)> bytes;
  for (int i = 0; i < int(sizeof(T)); ++i) bytes[i] = poison;
  return bit_cast<T>(bytes);
}

template <class T>
TEMPER_DEVICE bool is_poisoned(T value) {
  const auto bytes = bit_cast<Vector<uint8, sizeof(T)>>(value);
  bool all = true;
  for (int i = 0; i < int(sizeof(T)); ++i) all &= bytes[i] == poison;
  return all;
}

/// convert(), but e5m2 keeps an infinity.
template <class T>
TEMPER_DEVICE T element_of(double value) {
  T element = convert<T>(value);
  if constexpr (is_same<T, e5m2>) element.bits += isinf(value);
  return element;
}

template <class T>
TEMPER_DEVICE double rounded(double value) {
  return convert<double>(convert<T>(value));
}

/// Whether `element` is right, though not within `allowed` of the expected value.
template <class T>
TEMPER_DEVICE bool is_right_anyway(T element, const Expected& wanted, double allowed, const Tolerance& tolerance) {
  const double value = convert<double>(element);
  if (is_poisoned(wanted)) return false;  // the reference has failed to write
  if (isnan(value) && is_poisoned(element) && tolerance.non_finite == NonFinite::written) return false;
  if (wanted.magnitude < 0 && (isnan(value) || !is_real<T>)) return true;  // see or_nan()
  if (isfinite(wanted.value)) {
    const double slack = isfinite(value) ? tolerance.before_rounding : allowed;  // an error may tip it into overflow
    return rounded<T>(wanted.value - slack) <= value && value <= rounded<T>(wanted.value + slack);
  }
  if (!is_real<T> || value == rounded<T>(wanted.value)) return true;
  // An 8-bit type may saturate, or else overflow to what it has.
  const bool takes_any = (tolerance.non_finite == NonFinite::any && !isfinite(wanted.magnitude)) || sizeof(T) == 1;
  return takes_any ? !isfinite(value) : isnan(value) && isnan(wanted.value);
}

struct Element {
  double value;
  bool is_poison;
};

TEMPER_DEVICE Element read(const View& view, int64 index) {
  const int64 offset = locate(view, index).offset;
  Element result;
  with_type(view.type, [&](auto zero) {
    const auto element = static_cast<const decltype(zero)*>(view.data)[offset];
    result = {convert<double>(element), is_poisoned(element)};
  });
  return result;
}

TEMPER_DEVICE void keep_greater(uint64* greatest, uint64 value) {
  if (value > *greatest) atomicMax(greatest, value);  // the plain read spares most threads the atomic
}

}  // namespace

extern "C" __global__ void temper_fill(View view, Pattern pattern, int64 terms) {
  for_each_index(view.elements, [&](int64 index) {
    const Position position = locate(view, index);
    const double value = value_at(view, pattern, position, terms);
    with_type(view.type, [&](auto zero) {
      using T = decltype(zero);
      static_cast<T*>(view.data)[position.offset] = element_of<T>(value);
    });
  });
}

/// The worst predecessor that a dependent launch can have: it lets that start at once, and writes milliseconds later.
extern "C" __global__ void temper_write_late(const Transfer* transfers, int64 count) {
  release_next_kernel();
#if TEMPER_PTX
  for (const int64 start = clock64(); clock64() - start < 10000000;) __nanosleep(10000);
#endif
  for (int64 i = 0; i < count; ++i) {
    const Transfer transfer = transfers[i];
    for_each_index(transfer.words, [&](int64 index) {
      static_cast<Word*>(transfer.to)[index] =
          transfer.from ? static_cast<const Word*>(transfer.from)[index] : poisoned<Word>();
    });
  }
}

/// Stands for someone else's kernel, between two launches that are timed. It lets no dependent launch start early.
extern "C" __global__ void temper_interpose(uint32* count) {
  if (threadIdx.x == 0) ++*count;
}

extern "C" __global__ void temper_survey(View view, Findings* findings) {
  uint64 not_finite = 0;
  uint64 unwritten = 0;
  double greatest = 0;
  for_each_index(view.elements, [&](int64 index) {
    const Element element = read(view, index);
    if (isfinite(element.value)) {
      greatest = fmax(greatest, fabs(element.value));
    } else {
      ++not_finite;
      unwritten += element.is_poison;
    }
  });
  keep_greater(&findings->greatest, bit_cast<uint64>(greatest));
  if (not_finite == 0) return;
  atomicAdd(&findings->wrong, not_finite);
  atomicAdd(&findings->unwritten, unwritten);
}

/// A plain kernel does not say how much cancelled in each element, so the greatest one stands for that.
extern "C" __global__ void temper_widen(View view, Expected* expected, const Findings* survey) {
  static_assert(sizeof(Expected) == expected_bytes);
  for_each_index(view.elements, [&](int64 index) {
    const double value = read(view, index).value;
    expected[index] = {value, isfinite(value) ? bit_cast<double>(survey->greatest) : fabs(value)};
  });
}

/// Poisons each right element again, so that whatever is not poison afterwards was written where it should not be.
extern "C" __global__ void temper_compare(View view, const Expected* expected, Tolerance tolerance,
                                          Findings* findings) {
  uint64 wrong = 0;
  uint64 unwritten = 0;
  uint64 first_wrong = 0;
  double worst = 0;
  for_each_index(view.elements, [&](int64 index) {
    const int64 offset = locate(view, index).offset;
    const Expected wanted = expected[index];
    const double magnitude = isfinite(wanted.magnitude) ? fabs(wanted.magnitude) : 0;
    const double allowed =
        tolerance.of_value * fabs(wanted.value) + tolerance.of_magnitude * magnitude + tolerance.floor;
    with_type(view.type, [&](auto zero) {
      using T = decltype(zero);
      T& element = static_cast<T*>(view.data)[offset];
      const double value = convert<double>(element);
      const double error = fabs(value - wanted.value);
      const bool is_close = error <= allowed && isfinite(wanted.value);
      if (is_close || is_right_anyway(element, wanted, allowed, tolerance)) {
        if (is_close && error > worst * allowed) worst = error / allowed;
        element = poisoned<T>();
      } else {
        if (wrong++ == 0) first_wrong = ~uint64(index);
        unwritten += is_poisoned(element);
      }
    });
  });
  keep_greater(&findings->worst_error, bit_cast<uint64>(worst));
  if (wrong == 0) return;
  atomicAdd(&findings->wrong, wrong);
  atomicAdd(&findings->unwritten, unwritten);
  keep_greater(&findings->first_wrong, first_wrong);
}

extern "C" __global__ void temper_describe(View view, const Expected* expected, Findings* findings) {
  if (findings->wrong == 0 || blockIdx.x + threadIdx.x > 0) return;
  const int64 index = ~findings->first_wrong;
  findings->first_wrong_expected = expected[index].value;
  findings->first_wrong_value = read(view, index).value;
}

/// Finds the first byte of words[first, first + count) that is not poison.
extern "C" __global__ void temper_scan(const Word* words, int64 first, int64 count, Findings* findings) {
  for_each_index(count, [&](int64 index) {
    const Word word = words[first + index];
    if (is_poisoned(word[0]) && is_poisoned(word[1])) return;
    const auto* bytes = reinterpret_cast<const uint8*>(words);
    int64 stray = (first + index) * sizeof(Word);
    while (bytes[stray] == poison) ++stray;
    keep_greater(&findings->first_stray_byte, ~uint64(stray));
  });
}

extern "C" __global__ void temper_checksum(const Word* words, int64 count, Findings* findings) {
  __shared__ uint64 block_sum;
  if (threadIdx.x == 0) block_sum = 0;
  __syncthreads();
  uint64 sum = 0;
  for_each_index(count, [&](int64 index) {
    const Word word = words[index];
    sum += scramble(scramble(word[0] + index) + word[1]);
  });
  atomicAdd(&block_sum, sum);
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(&findings->checksum, block_sum);
}
