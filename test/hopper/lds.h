#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "hardware.h"
#include "space/launch_shape.h"

namespace temper::hopper {

/// What the model keeps in the 128 bytes of a tensor map: up to four axes, with the 128-byte swizzle.
struct TensorView {
  std::byte* base = nullptr;
  std::array<int64_t, 4> extents{1, 1, 1, 1};
  std::array<int64_t, 4> stride_bytes{};
  int64_t box_rows = 0;
  int64_t box_bytes = 0;   // of each row; in LDS, a narrow one still takes the swizzle's 128
  int64_t layer_rows = 0;  // the box's side along y; its other rows follow along z

  /// Throws DeviceError for what the driver would refuse, or the model does not know.
  static TensorView encode(const TensorMapShape& shape, void* base);

  /// The box's view. Throws DeviceError if TMA would fault on the box.
  static TensorView of(const Box& box);
};

struct Barrier {
  int64_t arrivals = 0;
  int64_t missing_arrivals = 0;
  int64_t missing_bytes = 0;  // below zero while a peer's multicast is ahead of the expectation
  unsigned parity = 0;
  bool is_published = false;

  void count(int64_t arrived, int64_t bytes);
};

/// A block's LDS, which knows of each 128-byte row what is under way there. Every race throws DeviceError.
class Lds {
 public:
  using Time = int64_t;

  /// As on the hardware, the first KiB is reserved, and an address has the block's rank in its top byte.
  static constexpr unsigned reserved = 1024;
  static constexpr int rank_shift = 24;

  explicit Lds(int64_t bytes);

  Time now() const { return now_; }
  bool has_loads_under_way() const;

  void init_barrier(unsigned address, unsigned arrivals);
  void publish_barriers();
  Barrier& barrier(unsigned address);

  /// A thread's own accesses. What it writes is hidden from TMA until it is published.
  void write(unsigned to, const void* from, int bytes);
  void publish(unsigned address);
  void read(void* to, unsigned from, int bytes);

  /// An arrival can overtake a read, so TMA may not load there until a fence or a finished wgmma has settled it.
  void settle_read(unsigned address);

  void begin_load(const Box& box);
  void end_load(const Box& box, unsigned barrier_address);

  /// These read in the background, so what they read must have been at rest since they were issued.
  void require_storable(const Box& box, Time issued);
  void end_store(const Box& box, Time issued);
  void read_operand(float* values, const Wgmma::Operand& operand, int element_bytes, int first_line, int lines,
                    Time issued);

 private:
  struct Row {
    Time written = 0;
    int loads_under_way = 0;
    int unpublished = 0;
    int unsettled_reads = 0;
  };

  std::byte* at(unsigned address, int bytes);
  Row& row(unsigned address);
  void require_at_rest(unsigned address, Time since);

  /// Calls `copy(LDS, global memory or null, bytes)` for each element of a box.
  template <class Copy>
  void visit(const Box& box, const Copy& copy);

  std::vector<std::byte> bytes_;
  std::vector<Row> rows_;
  std::map<unsigned, Barrier> barriers_;
  Time now_ = 0;
};

}  // namespace temper::hopper
