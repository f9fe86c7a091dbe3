// temper/hopper_attention_ptx.h for the CPU. This follows primitives.inc.
namespace temper {

inline bool any_lane(bool holds) { return __any(holds); }
inline uint64 cache_policy(bool /*is_read_once*/) { return 0; }

inline void load_box(uint32 to, const TensorMap& map, int x, int y, int z, int w, uint32 barrier, uint64 /*policy*/) {
  hardware().load_box({to, &map, x, y, z, w}, barrier, 0);
}

inline void prefetch_box(const TensorMap& map, int x, int y, int z, int w) {
  hardware().prefetch_box({0, &map, x, y, z, w});
}

inline void load_matrices(uint32 (&pairs)[4], uint32 from) {
  const int lane = threadIdx.x % wave_size;
  for (int i = 0; i < 4; ++i) pairs[i] = load_lds<4>(__shfl(from, 8 * i + lane / 4))[lane % 4];
}

template <class T, int N, bool BKMajor>
void wgmma_held(float (&sums)[N / 2], const uint32 (&a)[4], uint64 b, bool adds) {
  hardware().wgmma({{0, true, decode_element<T>}, {b, BKMajor, decode_element<T>}, N, sizeof(T), false, adds, sums, a});
}

}  // namespace temper
