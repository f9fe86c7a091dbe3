#include "model.h"

#include <algorithm>
#include <cstring>
#include <deque>

#include "im2col.h"
#include "jit/host_compiler.h"
#include "lds.h"
#include "space/generate.h"
#include "threads.h"

namespace temper::hopper {
namespace {

template <class Operation>
class Groups {
 public:
  struct Issued {
    Operation operation;
    Lds::Time time;
  };

  void issue(const Operation& operation, Lds::Time time) { open_.push_back({operation, time}); }
  void close() { closed_.push_back(std::exchange(open_, {})); }
  bool is_idle() const { return open_.empty() && closed_.empty(); }

  /// Removes the operations of all but the latest `pending` groups.
  std::vector<Issued> take(size_t pending) {
    std::vector<Issued> due;
    for (; closed_.size() > pending; closed_.pop_front()) std::ranges::copy(closed_.front(), std::back_inserter(due));
    return due;
  }

 private:
  std::vector<Issued> open_;
  std::deque<std::vector<Issued>> closed_;
};

struct Gate {
  unsigned present = 0;
  unsigned openings = 0;
};

struct Block {
  Lds lds;
  int64_t living_threads;
  int64_t spare_registers = 0;
  std::array<Gate, 16> named{};
  Gate cluster{};  // of the first block
};

struct Thread {
  Groups<Wgmma> wgmmas;
  Groups<Box> stores;
  std::vector<unsigned> unpublished;
  std::vector<unsigned> unsettled_reads;
  bool has_waited_for_previous_kernel = false;
  bool may_issue_wgmma = false;
};

struct Load {
  Block* block;
  Box box;
  unsigned barrier;
};

/// Runs some whole clusters of a launch side by side.
class Machine final : public Hardware {
 public:
  Machine(const emulator::Entry& entry, void* const* arguments, const LaunchShape& shape, int first_block, int blocks,
          unsigned seed)
      : entry_(entry),
        shape_(shape),
        block_threads_(static_cast<int>(volume(shape.block))),
        first_block_(first_block),
        random_(seed),
        blocks_(blocks, Block{Lds(shape.lds_bytes), block_threads_}),
        states_(static_cast<size_t>(blocks) * block_threads_),
        threads_(blocks * block_threads_, seed,
                 {.body = [this, arguments] { run_thread(arguments); },
                  .enter = [this](int thread) { enter(thread); },
                  .make_background_progress = [this] { return land_a_load(); }}) {
    const auto index = [](const Extent3& extent) {
      return emulator::Index{unsigned(extent[0]), unsigned(extent[1]), unsigned(extent[2])};
    };
    *entry.context = {.block_size = index(shape.block),
                      .grid_size = index(shape.grid),
                      .scheduler = static_cast<Hardware*>(this),
                      .wait = [](void* hardware, const emulator::Wait& wait) {
                        static_cast<Machine*>(static_cast<Hardware*>(hardware))->portable_wait(wait);
                      }};
  }

  void run() { threads_.run(); }

  unsigned lds_start() override { return rank() << Lds::rank_shift | Lds::reserved; }

  bool elect_one() override {
    constexpr int not_the_first = 5;
    threads_.meet("elect");
    return threads_.running() % wave_size == not_the_first;
  }

  void set_registers(int count) override {
    require(block_threads_ % 128 == 0 && count % 8 == 0 && count >= 24, "setmaxnreg needs whole warpgroups and eights");
    const int wanted = count - 65536 / block_threads_ / 8 * 8;
    Block& own = block();
    threads_.wait_until("registers", [&] { return own.spare_registers >= wanted; });
    own.spare_registers -= wanted;
  }

  void wait_for_previous_kernel() override { state().has_waited_for_previous_kernel = true; }

  void arrive_named(unsigned name, unsigned threads, bool waits) override {
    threads_.meet("a named barrier");
    pass(block().named.at(name), threads, waits);
  }

  void sync_cluster() override {
    threads_.meet("the cluster");
    pass(peer(0).cluster, shape_.cluster[0] * block_threads_, true);
  }

  void init_barrier(unsigned barrier, unsigned arrivals) override { block().lds.init_barrier(barrier, arrivals); }
  void publish_barriers() override { block().lds.publish_barriers(); }

  void arrive(unsigned barrier, unsigned expected_bytes) override {
    block().lds.barrier(barrier).count(1, -int64_t{expected_bytes});
  }

  void arrive_in(unsigned rank, unsigned barrier) override { peer(rank).lds.barrier(barrier).count(1, 0); }

  void wait_barrier(unsigned barrier, unsigned parity) override {
    const Barrier& awaited = block().lds.barrier(barrier);
    threads_.wait_until("an mbarrier", [&awaited, parity] { return awaited.parity != parity; });
  }

  void wait_flag(const unsigned* flag) override {
    threads_.wait_until("a flag", [flag] { return *flag != 0; });
  }

  void prefetch_box(const Box& box) override { TensorView::of(box); }

  void load_box(const Box& box, unsigned barrier, unsigned ranks) override {
    require_global_memory();
    if (ranks == 0) ranks = 1 << rank();
    for (unsigned target = 0; ranks >> target != 0; ++target) {
      if ((ranks >> target & 1) == 0) continue;
      peer(target).lds.begin_load(box);
      loads_.push_back({&peer(target), box, barrier});
    }
  }

  void load_pixels(const Pixels& pixels, unsigned barrier, unsigned ranks) override {
    load_box(gathered_.emplace_back(pixels).box(), barrier, ranks);
  }

  void store_box(const Box& box) override {
    require_global_memory();
    block().lds.require_storable(box, block().lds.now());
    state().stores.issue(box, block().lds.now());
  }

  void close_store_group() override { state().stores.close(); }

  void wait_for_store_groups(int pending) override {
    threads_.wait_until("stores", [] { return true; });
    for (const auto& [box, time] : state().stores.take(pending)) block().lds.end_store(box, time);
  }

  void publish_lds() override {
    for (const unsigned address : std::exchange(state().unpublished, {})) block().lds.publish(address);
    settle_reads();
  }

  void store_lds(unsigned to, const void* from, int bytes) override {
    block().lds.write(to, from, bytes);
    state().unpublished.push_back(to);
  }

  void load_lds(void* to, unsigned from, int bytes) override {
    block().lds.read(to, from, bytes);
    state().unsettled_reads.push_back(from);
  }

  void store_matrices_transposed(unsigned to, const void* pairs) override {
    using Elements = std::array<uint16_t, 8>;
    struct Operands {
      Elements held, stored;
    } own{};
    std::memcpy(own.held.data(), pairs, sizeof own.held);
    threads_.meet("stmatrix", &own, [](const Threads::Lanes& lanes) {
      const auto lane = [&](int index) { return static_cast<Operands*>(lanes[index]); };
      for (int from = 0; from < wave_size; ++from) {
        for (int i = 0; i < 8; ++i) lane(i / 2 * 8 + from % 4 * 2 + i % 2)->stored[from / 4] = lane(from)->held[i];
      }
    });
    store_lds(to, own.stored.data(), sizeof own.stored);
  }

  void open_wgmma_group() override { state().may_issue_wgmma = true; }

  void wgmma(const Wgmma& operation) override {
    require(state().may_issue_wgmma, "a wgmma has no fence before it");
    require_global_memory();  // the sums will go there
    state().wgmmas.issue(operation, block().lds.now());
  }

  void close_wgmma_group() override {
    state().wgmmas.close();
    state().may_issue_wgmma = false;
  }

  void wait_for_wgmma_groups(int pending) override {
    DueWgmmas due = state().wgmmas.take(pending);
    if (!due.empty()) settle_reads();
    threads_.meet("wgmmas", &due, [&](const Threads::Lanes& lanes) {
      for (size_t i = 0; i < due.size(); ++i) multiply(lanes, i);
    });
  }

 private:
  using DueWgmmas = std::vector<Groups<Wgmma>::Issued>;

  int block_index() const { return threads_.running() / block_threads_; }
  unsigned rank() const { return block_index() % shape_.cluster[0]; }
  Block& block() { return blocks_[block_index()]; }
  Thread& state() { return states_[threads_.running()]; }

  Block& peer(unsigned other) {
    require(other < shape_.cluster[0], "a rank is outside the cluster");
    Block& found = blocks_[block_index() - rank() + other];
    require(found.living_threads > 0, "a block that has ended is signalled");
    return found;
  }

  void settle_reads() {
    for (const unsigned address : std::exchange(state().unsettled_reads, {})) block().lds.settle_read(address);
  }

  void require_global_memory() {
    require(!shape_.dependent || state().has_waited_for_previous_kernel, "the previous kernel may still be running");
  }

  void enter(int thread) {
    const auto [row, column] = std::div(thread % block_threads_, static_cast<int>(shape_.block[0]));
    entry_.context->thread_index = {unsigned(column), unsigned(row), 0};
    entry_.context->block_index = {unsigned(first_block_ + thread / block_threads_), 0, 0};
    entry_.context->lane = thread % wave_size;
  }

  void run_thread(void* const* arguments) {
    entry_.run_thread(arguments);
    require(state().wgmmas.is_idle() && state().stores.is_idle(), "a thread ends with wgmmas or stores under way");
    if (--block().living_threads > 0) return;
    require_global_memory_was_awaited();
    require(!block().lds.has_loads_under_way(), "a block ends with loads under way");
    require(std::ranges::none_of(block().named, &Gate::present), "a block ends with arrivals at a named barrier");
  }

  /// Otherwise a later kernel that waits for this one could overtake the previous one.
  void require_global_memory_was_awaited() {
    const auto own = std::span(states_).subspan(static_cast<size_t>(block_index()) * block_threads_, block_threads_);
    require(!shape_.dependent || std::ranges::any_of(own, &Thread::has_waited_for_previous_kernel),
            "a block never waits for the previous kernel");
  }

  void pass(Gate& gate, unsigned threads, bool waits) {
    const unsigned opening = gate.openings;
    if (++gate.present == threads) gate = {.openings = opening + 1};
    if (waits) threads_.wait_until("a gate", [&gate, opening] { return gate.openings != opening; });
  }

  void portable_wait(const emulator::Wait& wait) {
    require(wait.reason == emulator::Wait::barrier || wait.reason == emulator::Wait::wave_operation,
            "a thread traps, or uses a pointer that is not aligned");
    if (wait.reason == emulator::Wait::barrier) {
      arrive_named(0, block_threads_, true);
    } else {
      threads_.meet("a shuffle", wait.operands, [&](const Threads::Lanes& lanes) { wait.combine(lanes.data()); });
    }
  }

  bool land_a_load() {
    if (loads_.empty()) return false;
    std::swap(loads_[random_() % loads_.size()], loads_.back());
    const auto [target, box, barrier] = loads_.back();
    loads_.pop_back();
    target->lds.end_load(box, barrier);
    return true;
  }

  /// The running wave's 16 rows of each lane's wgmma number `index`.
  void multiply(const Threads::Lanes& lanes, size_t index) {
    const auto issued = [&](int lane) { return static_cast<DueWgmmas*>(lanes[lane])->at(index); };
    const Wgmma first = issued(0).operation;
    Lds::Time time = issued(0).time;
    for (int lane = 1; lane < wave_size; ++lane) {
      const auto [other, when] = issued(lane);
      require(other.a.descriptor == first.a.descriptor && other.b.descriptor == first.b.descriptor,
              "the lanes of a wave disagree about a wgmma");
      time = std::min(time, when);
    }

    constexpr int rows = 16;
    constexpr int most_depth = 32;
    constexpr int most_columns = 256;
    float a[most_depth * rows];
    float b[most_depth * most_columns];
    const int wave = threads_.running() % block_threads_ / wave_size % 4;
    if (first.held_a == nullptr) block().lds.read_operand(a, first.a, first.element_bytes, rows * wave, rows, time);
    for (int lane = 0; first.held_a != nullptr && lane < wave_size; ++lane) {
      const auto* held = static_cast<const uint16_t*>(issued(lane).operation.held_a);
      for (int i = 0; i < 8; ++i) {
        a[(i / 4 * 8 + lane % 4 * 2 + i % 2) * rows + lane / 4 + i / 2 % 2 * 8] = first.a.decode(held + i);
      }
    }
    block().lds.read_operand(b, first.b, first.element_bytes, 0, first.n, time);

    for (int row = 0; row < rows; ++row) {
      float products[most_columns] = {};  // exact for int8 too: 32 terms stay below 2^24
      for (int k = 0; k < most_depth / first.element_bytes; ++k) {
        for (int column = 0; column < first.n; ++column)
          products[column] += a[k * rows + row] * b[k * first.n + column];
      }
      for (int pair = 0; pair < 4; ++pair) {
        void* const sums = issued(row % 8 * 4 + pair).operation.sums;
        const auto add = [&]<class Sum>(Sum* to) {
          for (int i = 0; i < first.n / 4; ++i) {
            Sum& sum = to[i / 2 * 4 + row / 8 * 2 + i % 2];
            sum = (first.adds ? sum : 0) + static_cast<Sum>(products[i / 2 * 8 + pair * 2 + i % 2]);
          }
        };
        first.is_integer ? add(static_cast<int32_t*>(sums)) : add(static_cast<float*>(sums));
      }
    }
  }

  const emulator::Entry& entry_;
  LaunchShape shape_;
  int block_threads_;
  int first_block_;
  std::mt19937 random_;
  std::vector<Block> blocks_;
  std::vector<Thread> states_;
  std::vector<Load> loads_;
  std::deque<GatheredPixels> gathered_;
  Threads threads_;
};

std::string compile(const Binding& binding) {
  const fs::path folder = TEMPER_MODEL_DIR;
  KernelSource source = generate_source(binding);
  source.text = "#define TEMPER_GFX 0\n#define TEMPER_SM 0\n#define TEMPER_WAVE_SIZE 32\n#define TEMPER_EMULATED 1\n" +
                binding.family().prelude + read_file(folder / "hardware.h") + read_file(folder / "primitives.inc") +
                read_file(folder / "attention_primitives.inc") + read_file(folder / "conv_primitives.inc") +
                generate_constants(binding) + binding.family().body;
  return HostCompiler().compile(source).code;
}

void launch(const emulator::Entry& entry, const Launch& launch, const Run& run) {
  const ArgumentBlock& block = launch.arguments;
  require(std::ranges::equal(block.sizes, std::span(entry.argument_sizes, entry.argument_count)),
          "the descriptor and the kernel disagree about the arguments");
  alignas(tensor_map_alignment) std::array<std::byte, ArgumentBlock::capacity> bytes{};
  std::ranges::copy(block.bytes, bytes.begin());
  const auto write = [&](size_t at, auto value) { std::memcpy(&bytes[at], &value, sizeof value); };
  const auto address = [&](const ArgumentBlock::PointerPatch& patch) {
    return (patch.storage.is_workspace ? run.workspace : static_cast<std::byte*>(run.buffers[patch.storage.index])) +
           patch.offset;
  };
  for (const auto& patch : block.pointers) write(patch.at, address(patch));
  for (const auto& patch : block.scalars) write(patch.at, run.scalars[patch.scalar]);
  for (const auto& [target, shape] : block.tensor_maps) {
    shape.im2col ? write(target.at, Im2colView::encode(shape, address(target)))
                 : write(target.at, TensorView::encode(shape, address(target)));
  }
  std::vector<void*> arguments(block.offsets.size());
  std::ranges::transform(block.offsets, arguments.begin(), [&](size_t at) { return &bytes[at]; });

  // Static LDS exists only once, so a kernel that may use it runs one block at a time.
  const LaunchShape& shape = launch.shape;
  require(shape.grid[0] % shape.cluster[0] == 0, "a grid is not made of whole clusters");
  const auto resident = static_cast<int>(run.is_crowded || shape.lds_bytes == 0 ? shape.cluster[0] : shape.grid[0]);
  for (int first = 0; first < shape.grid[0]; first += resident) {
    Machine(entry, arguments.data(), shape, first, resident, run.seed + first).run();
  }
}

}  // namespace

Module::Module(const Binding& binding) : code_(compile(binding)) {}

void Module::run(const LaunchPlan& plan, const Run& run) const {
  for (const LaunchPlan::Region& region : plan.workspace) {
    std::fill_n(run.workspace + region.offset, region.bytes, region.is_zeroed ? std::byte{0} : std::byte{0xFF});
  }
  for (const Launch& each : plan.launches) launch(code_.entry(each.kernel), each, run);
}

}  // namespace temper::hopper
