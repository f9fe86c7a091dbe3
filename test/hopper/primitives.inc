// temper/hopper_ptx.h and temper/hopper_wgmma.h for the CPU. This follows core.h and hardware.h in a kernel's source.
namespace temper {

inline hopper::Hardware& hardware() { return *static_cast<hopper::Hardware*>(emulator::context.scheduler); }

struct alignas(64) TensorMap {
  uint64 opaque[16];
};

#define wait_for_previous_kernel() temper::hardware().wait_for_previous_kernel()

inline uint32 lds_start() { return hardware().lds_start(); }
inline bool elect_one() { return hardware().elect_one(); }

template <int Count>
void shrink_registers() {
  hardware().set_registers(Count);
}

template <int Count>
void grow_registers() {
  hardware().set_registers(Count);
}

inline void sync_named(uint32 name, uint32 threads) { hardware().arrive_named(name, threads, true); }
inline void arrive_named(uint32 name, uint32 threads) { hardware().arrive_named(name, threads, false); }
inline void sync_cluster() { hardware().sync_cluster(); }
inline void init_barrier(uint32 barrier, uint32 arrivals) { hardware().init_barrier(barrier, arrivals); }
inline void publish_barriers() { hardware().publish_barriers(); }
inline void arrive(uint32 barrier) { hardware().arrive(barrier, 0); }
inline void arrive_in(uint32 rank, uint32 barrier) { hardware().arrive_in(rank, barrier); }
inline void arrive_expecting(uint32 barrier, uint32 bytes) { hardware().arrive(barrier, bytes); }
inline void wait_barrier(uint32 barrier, uint32 parity) { hardware().wait_barrier(barrier, parity); }
inline void wait_flag(const uint32* flag) { hardware().wait_flag(flag); }
inline void raise_flag(uint32* flag) { *flag = 1; }

inline void prefetch_to_l2(const void* address) { (void)*static_cast<const volatile char*>(address); }
inline void prefetch_map(const TensorMap& map) { hardware().prefetch_box({0, &map, 0, 0, 0}); }

inline void multicast_box(uint32 to, const TensorMap& map, int x, int y, int z, uint32 barrier, uint16 ranks) {
  hardware().load_box({to, &map, x, y, z}, barrier, ranks);
}

inline void load_box(uint32 to, const TensorMap& map, int x, int y, int z, uint32 barrier) {
  multicast_box(to, map, x, y, z, barrier, 0);
}

inline void store_box(uint32 from, const TensorMap& map, int x, int y, int z) {
  hardware().store_box({from, &map, x, y, z});
}

inline void close_store_group() { hardware().close_store_group(); }

template <int Pending>
void wait_for_store_groups() {
  hardware().wait_for_store_groups(Pending);
}

inline void publish_lds() { hardware().publish_lds(); }
inline void store_lds(uint32 to, uint32 word) { hardware().store_lds(to, &word, sizeof word); }

template <int Words>
Vector<uint32, Words> load_lds(uint32 from) {
  Vector<uint32, Words> words;
  hardware().load_lds(&words, from, sizeof words);
  return words;
}

inline void store_matrices_transposed(uint32 to, const Vector<uint32, 4>& pairs) {
  hardware().store_matrices_transposed(to, &pairs);
}

template <class T>
uint32 convert_pair(float low, float high) {
  return convert<T>(low).bits | uint32(convert<T>(high).bits) << 16;
}

inline void open_wgmma_group() { hardware().open_wgmma_group(); }
inline void close_wgmma_group() { hardware().close_wgmma_group(); }

template <int Pending>
void wait_for_wgmma_groups() {
  hardware().wait_for_wgmma_groups(Pending);
}

template <class Sum>
void pin(Sum& /*sum*/) {}

template <class T>
float decode_element(const void* element) {
  return convert<float>(*static_cast<const T*>(element));
}

template <class A, class B, int N, bool AKMajor, bool BKMajor, class Sum>
void wgmma(Sum (&sums)[N / 2], uint64 a, uint64 b, bool adds) {
  hardware().wgmma(
      {{a, AKMajor, decode_element<A>}, {b, BKMajor, decode_element<B>}, N, sizeof(A), !is_real<Sum>, adds, sums});
}

}  // namespace temper
