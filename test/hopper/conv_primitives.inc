// temper/conv_hopper_ptx.h for the CPU. This follows primitives.inc.
namespace temper {

template <bool Is3d, bool IsMulticast>
void load_pixels(uint32 to, const TensorMap& map, const int (&start)[5], const uint16 (&offsets)[3], uint32 barrier,
                 uint16 ranks) {
  hardware().load_pixels({to, &map, Is3d ? 3 : 2, start, offsets}, barrier, IsMulticast ? ranks : 0);
}

}  // namespace temper
