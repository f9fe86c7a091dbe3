#include "cli/sandbox.h"

namespace temper {
namespace {

class Attention : public Sandbox {
 protected:
  Attention() { variables["TEMPER_NVRTC"] = "none"; }

  /// Checks the portable kernel with one piece of its source replaced.
  Ending check_with(const std::string& right, const std::string& wrong, const std::string& problem) {
    write("planted/common.yaml", read_file(TEMPER_SOURCE_DIR "/templates/attention/common.yaml"));
    fs::copy(TEMPER_SOURCE_DIR "/templates/attention/portable", folder / "planted/portable");
    std::string source = read("planted/portable/wave.h");
    write("planted/portable/wave.h", source.replace(source.find(right), right.size(), wrong));
    return temper(
        "check --templates planted --template attention_mma --budget 1 --device emu:gfx942 op=attention dtype=bf16 "
        "head_dim=64 " +
        problem);
  }
};

class AttentionSweep : public Attention, public testing::WithParamInterface<const char*> {};

TEST_P(AttentionSweep, PassesOnTheEmulator) {
  EXPECT_THAT(temper(fmt::format("check {}/problems/attention-templates.yaml --budget 1 --device emu:{}",
                                 TEMPER_SOURCE_DIR, GetParam())),
              Exits(0));
}

INSTANTIATE_TEST_SUITE_P(, AttentionSweep, testing::Values("gfx942", "gfx1100", "sm_89"),
                         [](const auto& info) { return info.param; });

TEST_F(Attention, OneKeyDroppedOfThousandsFails) {
  EXPECT_THAT(check_with("key < ends[operand][slot]", "key < ends[operand][slot] - 1", "heads=1 seq_q=1 seq_k=4001"),
              AllOf(ExitsSaying(1, "wrong on small integers"), Not(ExitsSaying(1, "but there"))));
}

TEST_F(Attention, OneKeyLeakedThroughACausalMaskFails) {
  const std::string leak = "key < ends[operand][slot] + (ends[operand][slot] + first_key < block_.keys.length())";
  const Ending ending =
      check_with("key < ends[operand][slot]", leak, "heads=1 seq_q=2 seq_k=4001 mask=causal_bottom_right");
  EXPECT_THAT(ending, AllOf(ExitsSaying(1, "wrong on small integers"), Not(ExitsSaying(1, "but there"))));
}

TEST_F(Attention, OneKeyOfZerosFromBeyondTheEndFails) {
  const Ending ending =
      check_with("key < ends[operand][slot]", "key <= ends[operand][slot]", "heads=1 seq_q=4 seq_k=4001");
  EXPECT_THAT(ending, AllOf(ExitsSaying(1, "wrong on large sums"), Not(ExitsSaying(1, "but there"))));
}

TEST_F(Attention, AnythingButZeroForASequenceWithNoKeysFails) {
  const std::string problem = "batch=3 heads=1 seq_q=9 seq_k=50 varlen=yes total_k=70";
  EXPECT_THAT(check_with(".normalizer(); });", ".normalizer() + !softmax_[operand][slot].total(); });", problem),
              ExitsSaying(1, "1, not 0"));
}

TEST_F(Attention, RowsThatAreNotRepairedFail) {
  EXPECT_THAT(check_with("any_lane(check.failed())", "false", "heads=1 seq_q=40 seq_k=40 mask=causal"),
              ExitsSaying(1, "reach outputs that do not depend on it"));
}

TEST_F(Attention, WhatNoTemplateCoversIsRefusedByItsField) {
  const std::string select = "select --arch gfx942 op=attention heads=8 seq_q=1 seq_k=1 ";
  EXPECT_THAT(temper(select + "dtype=fp16 head_dim=20"), ExitsSaying(1, "head_dim must be a multiple of 8"));
  EXPECT_THAT(temper(select + "dtype=fp32 head_dim=64"), ExitsSaying(1, "dtype=fp32"));
  EXPECT_THAT(temper(select + "dtype=fp16 head_dim=64 kv_heads=3"), ExitsSaying(2, "kv_heads is 3"));
}

}  // namespace
}  // namespace temper
