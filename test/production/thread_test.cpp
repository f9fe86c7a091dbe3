// Built with ThreadSanitizer.
#include <latch>
#include <thread>

#include "base/text.h"
#include "device/gpu/gpu_fixture.h"
#include "export/made_up_bundle.h"
#include "temper/temper.hpp"

namespace temper {
namespace {

TEST(Threads, PlanAndRunOnTwoGpusAtOnce) {
  const TemporaryFolder folder;
  const ScopedVariable cuda("TEMPER_CUDA", STAND_IN_CUDA);
  const ScopedVariable record("TEMPER_RECORD", folder / "seen.yaml");
  const DeviceInfo h100 = find_devices("cuda:0").at(0).info;
  const char* const large_gemm = "op=gemm dtype=fp16 layout=TN m=4096 n=4096 k=4096";
  const std::vector<Logic> logic = ProblemSampler(1).logic_for_every_operation(h100, 50);
  write_file_atomically(
      folder / "b",
      write_bundle(assemble_bundle({.logic = logic, .targets = {h100.target}, .problems = {Problem::parse(large_gemm)}},
                                   made_up_code)));
  std::vector<std::string> problems;
  for (const Logic& each : logic) {
    for (auto entry = each.entries.begin(); entry != std::next(each.entries.begin(), 5); ++entry)
      problems.push_back(entry->first.text());
  }

  constexpr int threads = 8;
  constexpr int rounds = 3;
  void* const memory = reinterpret_cast<void*>(4096);  // which no kernel touches
  {
    const std::array libraries = {Library((folder / "b").c_str(), "cuda:0"), Library((folder / "b").c_str(), "cuda:1")};
    const Plan shared = libraries[0].plan(large_gemm, 0);
    ASSERT_THAT(shared.kernel(), testing::StartsWith("gemm_hopper"));
    std::latch start(threads);
    std::vector<std::jthread> workers;
    for (int thread = 0; thread < threads; ++thread) {
      workers.emplace_back([&, thread] {
        const Library& library = libraries.at(thread % 2);
        start.arrive_and_wait();
        for (size_t i = 0; i < rounds * problems.size(); ++i) {
          const std::string& problem = problems[(i + thread / 4 * 7) % problems.size()];
          const Plan plan = library.plan(problem, 0);
          const bool has_three_buffers = problem.starts_with("op=elementwise");
          const std::vector<void*> buffers(has_three_buffers ? 3 : problem.starts_with("op=gemm") ? 5 : 4, memory);
          check(temper_run(plan.get(), buffers.data(), buffers.size(), nullptr, 0, nullptr, 0, nullptr));
          shared.run({reinterpret_cast<void*>(4096 * (thread + 1)), memory, nullptr, memory});
          const auto m = static_cast<int64_t>(64 + i % 9);
          check(temper_gemm(library.get(), TEMPER_BF16, TEMPER_BF16, 'T', 'N', m, 64, 64, 1, memory, 64, memory, 64, 0,
                            memory, m, nullptr, 0, nullptr));
          const std::string mistake = fmt::format("op=thread{}", thread);
          EXPECT_THAT([&] { library.plan(mistake); }, throws<Failure>(mistake.substr(3)));
        }
        Library((folder / "b").c_str(), "cuda:0");  // closing saves the record while others count
      });
    }
  }

  size_t runs = 0;
  for (const std::string& word : split(read_file(folder / "seen.yaml"), " \n"))
    runs += word.starts_with("weight=") ? std::stoul(word.substr(7)) : 0;
  EXPECT_EQ(runs, 3 * threads * rounds * problems.size());
  EXPECT_EQ(call_in<int>(STAND_IN_CUDA, "stand_in_live_handles"), 0);
}

}  // namespace
}  // namespace temper
