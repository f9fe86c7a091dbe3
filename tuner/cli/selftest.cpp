#include <array>

#include <fmt/core.h>

#include "cli/check.h"
#include "cli/devices.h"

namespace temper::cli {
namespace {

// Small, so that the emulator is quick too. Between them they reach every built-in template.
constexpr std::array problems = {
    "op=gemm dtype=bf16 layout=TN m=264 n=136 k=200",
    "op=gemm dtype=fp16 layout=NT m=136 n=72 k=72 batch=2 alpha=2 beta=3",
    "op=gemm dtype=fp16 layout=NN m=67 n=45 k=83",
    "op=gemm dtype=fp32 layout=TT m=48 n=33 k=65",
    "op=gemm dtype=bf16 layout=TN m=200 n=1 k=520",
    "op=elementwise dtype=fp16 function=add size=10007",
    "op=attention dtype=fp16 heads=4 kv_heads=2 seq_q=37 seq_k=77 head_dim=40 mask=causal_bottom_right lse=true",
    "op=conv dtype=fp16 layout=NHWC direction=fwd n=2 c=8 k=8 groups=8 input=9x7 filter=3x3 pad=1",
    "op=conv dtype=bf16 layout=NHWC direction=bwd_weight n=2 c=16 k=16 groups=2 input=9x7 filter=3x3",
};

ExitStatus selftest(const Arguments& arguments) {
  read_device(arguments);
  fmt::print("temper {}\n\n{}\n", TEMPER_VERSION, describe_machine());
  std::vector<WorkItem> items;
  items.reserve(problems.size());
  for (const char* text : problems) items.push_back({Problem::parse(text)});
  return check_all(items, arguments.count("budget").value_or(1), arguments);
}

}  // namespace

Command selftest_command() {
  return {.name = "selftest",
          .summary = "verify every template on this GPU, and print a report to attach to a bug",
          .example = "--device hip:0 > report.txt",
          .options = joined(
              {device_option(), {{"budget", "N", "candidates of each template (default: 1)"}}, worker_options()}),
          .run = selftest};
}

}  // namespace temper::cli
