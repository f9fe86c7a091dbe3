#pragma once

#include <deque>
#include <vector>

#include <boost/context/fiber.hpp>

#include "device/emu/guarded_memory.h"

namespace temper::emulator {

/// Keeps stacks for reuse: mapping fresh ones would take a hundred times as long as running a small block.
class StackPool {
 public:
  /// What Boost.Context asks of an allocator.
  struct Allocator {
    StackPool* pool;

    boost::context::stack_context allocate() const { return pool->take(); }
    void deallocate(const boost::context::stack_context& stack) const { pool->free_.push_back(stack); }
  };

  /// Takes back the stacks of abandoned fibers too.
  void reclaim_all() { free_ = all_; }

 private:
  boost::context::stack_context take() {
    if (free_.empty()) grow();
    const boost::context::stack_context stack = free_.back();
    free_.pop_back();
    return stack;
  }

  void grow() {
    constexpr size_t stack_bytes = size_t{512} << 10;
    constexpr size_t guard_bytes = size_t{64} << 10;
    const std::span<std::byte> pages = memory_.emplace_back(stack_bytes, guard_bytes).pages();

    // Stacks whose tops were aligned alike would all fall in the same few sets of the CPU's cache.
    boost::context::stack_context stack;
    stack.size = pages.size() - all_.size() % 64 * 1280;
    stack.sp = pages.data() + stack.size;
    all_.push_back(stack);
    free_.push_back(stack);
  }

  std::deque<GuardedMemory> memory_;
  std::vector<boost::context::stack_context> all_;
  std::vector<boost::context::stack_context> free_;
};

/// A suspended fiber that is abandoned on destruction, not unwound: kernels are not written to let exceptions through.
union Fiber {
  Fiber() : handle() {}
  Fiber(const Fiber&) = delete;
  Fiber& operator=(const Fiber&) = delete;
  ~Fiber() {}

  boost::context::fiber handle;
};

}  // namespace temper::emulator
