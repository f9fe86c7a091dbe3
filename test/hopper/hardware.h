// What a kernel asks of the model of Hopper. Both sides compile this file, so it includes nothing.
#pragma once

namespace temper::hopper {

struct Box {
  unsigned lds;
  const void* map;
  int x, y, z;
  int w = 0;
};

/// An im2col load.
struct Pixels {
  unsigned lds;
  const void* map;
  int axes;
  const int* start;               // a channel, w, h, d and an image
  const unsigned short* offsets;  // for w, h and d
};

struct Wgmma {
  struct Operand {
    unsigned long long descriptor;
    bool is_k_major;
    float (*decode)(const void* element);
  };

  Operand a, b;
  int n;
  int element_bytes;
  bool is_integer;
  bool adds;
  void* sums;
  const void* held_a = nullptr;  // the thread's four registers, if `a` is not in LDS
};

/// Each call is made by the running thread. temper/hopper_ptx.h and temper/hopper_wgmma.h say what they do.
class Hardware {
 public:
  virtual unsigned lds_start() = 0;
  virtual bool elect_one() = 0;
  virtual void set_registers(int count) = 0;
  virtual void wait_for_previous_kernel() = 0;

  virtual void arrive_named(unsigned name, unsigned threads, bool waits) = 0;
  virtual void sync_cluster() = 0;
  virtual void init_barrier(unsigned barrier, unsigned arrivals) = 0;
  virtual void publish_barriers() = 0;
  virtual void arrive(unsigned barrier, unsigned expected_bytes) = 0;
  virtual void arrive_in(unsigned rank, unsigned barrier) = 0;
  virtual void wait_barrier(unsigned barrier, unsigned parity) = 0;
  virtual void wait_flag(const unsigned* flag) = 0;

  virtual void prefetch_box(const Box& box) = 0;
  /// No `ranks` means the caller's block alone.
  virtual void load_box(const Box& box, unsigned barrier, unsigned ranks) = 0;
  virtual void load_pixels(const Pixels& pixels, unsigned barrier, unsigned ranks) = 0;
  virtual void store_box(const Box& box) = 0;
  virtual void close_store_group() = 0;
  virtual void wait_for_store_groups(int pending) = 0;

  virtual void publish_lds() = 0;
  virtual void store_lds(unsigned to, const void* from, int bytes) = 0;
  virtual void load_lds(void* to, unsigned from, int bytes) = 0;
  virtual void store_matrices_transposed(unsigned to, const void* pairs) = 0;

  virtual void open_wgmma_group() = 0;
  virtual void wgmma(const Wgmma& operation) = 0;
  virtual void close_wgmma_group() = 0;
  virtual void wait_for_wgmma_groups(int pending) = 0;

 protected:
  ~Hardware() = default;
};

}  // namespace temper::hopper
