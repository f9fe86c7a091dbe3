#include "problem/time_guess.h"

#include <algorithm>

namespace temper {

double guess_time_us(const Problem& problem, const DeviceInfo& device) {
  if (device.target.emulated) return 100 + (problem.flops() + problem.bytes()) / 1e3;
  const std::vector<BufferLayout> buffers = problem.buffers();
  const auto first = std::ranges::find_if(buffers, &BufferLayout::is_used);
  const bool suits_matrix_cores = first != buffers.end() && first->type->bytes <= 2;
  const auto units = static_cast<double>(device.compute_units);
  const double flops_per_us = units * (suits_matrix_cores ? 3e6 : 3e5);
  const double bytes_per_us = units * 2e4;
  constexpr double launch_us = 3;
  return launch_us + std::max(problem.flops() / flops_per_us, problem.bytes() / bytes_per_us);
}

}  // namespace temper
