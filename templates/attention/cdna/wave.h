// What a wave does with its 32 rows in one step.
#pragma once

#include "scores.h"
#include "temper/attention/softmax.h"
#include "temper/attention/weights.h"
#include "temper/wave.h"

namespace temper {

using Softmax = OnlineSoftmax<Attention>;
using Outputs = Core::Sums[head_blocks];

/// Issues `Matrix` matrix instructions, with `Vector` others spread evenly behind them, in just this order. As a loop
/// it would be too long for the compiler to unroll.
template <int Matrix, int Vector, int Index = 0, class IssueMatrix, class IssueVector>
TEMPER_DEVICE void interleave(IssueMatrix matrix, IssueVector vector) {
  keep_order();
  matrix(Index);
  keep_order();
  TEMPER_UNROLL
  for (int i = Index * Vector / Matrix; i < (Index + 1) * Vector / Matrix; ++i) vector(i);
  if constexpr (Index + 1 < Matrix) interleave<Matrix, Vector, Index + 1>(matrix, vector);
}

/// Has `value` computed by now, and by itself. The compiler might put that off until its use, or join two operations
/// in a packed one, which no MFMA hides.
template <class T>
TEMPER_DEVICE T computed(T value) {
#if TEMPER_AMDGCN
  asm volatile("" : "+v"(value));
#endif
  return value;
}

class Wave {
 public:
  TEMPER_DEVICE Wave(const Problem& problem, const BlockRows& block)
      : biases_(problem, block),
        scale_(Softmax::score_scale(problem)),
        first_(block.sight.first(block.query(lane_row())) - lane_half() * Core::run),
        end_(block.sight.end(block.query(lane_row())) - lane_half() * Core::run),
        first_clear_(uniform(block.sight.first(block.query(wave_row() + Core::size - 1)))),
        last_clear_(uniform(block.sight.end(block.query(wave_row())) - cfg::tile_k)) {
    // The queries take the sign of a negative scale, so that the greatest product is the greatest score.
    const uint32 signs = scale_ < 0 ? Element::sign * 0x10001 : 0;
    scale_ = fabsf(scale_);
    const Element* query = problem.q + block.row_offset(lesser(lane_row(), block.rows - 1));
    TEMPER_UNROLL
    for (int step = 0; step < head_steps; ++step) {
      const int element = step * Core::depth + lane_half() * Core::run;
      const Operand run = *aligned_cast<const Operand>(query + lesser(element, cfg::head_dim - Core::run));
      TEMPER_UNROLL
      for (int i = 0; i < 4; ++i) queries_[step][i] = element < cfg::head_dim ? run[i] ^ signs : 0;
    }
  }

  TEMPER_DEVICE void fetch_biases() { biases_.fetch(); }

  /// Readies scores for weighing. For most steps that is two branches not taken: the masks hide no key from the wave,
  /// and weights need only be measured from a score that is not far below the greatest.
  TEMPER_DEVICE void prepare(Scores& scores, int first_key) {
    if (__builtin_expect((first_key < first_clear_) | (first_key > last_clear_), false)) mask(scores, first_key);
    if (__builtin_expect(any_lane(softmax_.exponent_of(peak_, weighing_scale()) > most_exponent), false)) rescale();
  }

  /// A matrix region. It makes the `next` scores, and adds the values to the outputs as `scores` weigh them. The
  /// weights are made behind the MFMAs, just in time, and then the greatest of the next scores is found.
  TEMPER_DEVICE void multiply(Scores& next, const Scores& scores, const Operands& operands) {
    Weighing weighing;
    const auto issue = [&](int i) {
      if (i < score_mfmas) {
        const int part = i % Core::instructions, block = i / Core::instructions % key_blocks;
        const int step = i / Core::instructions / key_blocks;
        if (step == 0 && part == 0) next.blocks[block] = Core::Sums{};
        add_product(next.blocks[block], operands.keys[step][block], queries_[step], part);
      } else {
        const int block = (i - score_mfmas) % head_blocks, part = (i - score_mfmas) / head_blocks % Core::instructions;
        const int step = (i - score_mfmas) / step_mfmas;
        add_product(outputs[block], operands.values[step][block], weighing.weights[step], part);
      }
    };
    constexpr int weighing_mfmas = score_mfmas + (key_steps - 1) * step_mfmas;
    interleave<weighing_mfmas, Scores::count / 2 * pair_operations>(
        issue, [&](int i) { weigh(weighing, scores, i / pair_operations, i % pair_operations); });

    peak_ = minus_infinity();
    interleave<step_mfmas, Scores::count / 2>([&](int i) { issue(weighing_mfmas + i); },
                                              [&](int pair) { survey(next, pair); });
    peak_ = computed(peak_);
    softmax_.total() = computed(softmax_.total());
  }

  TEMPER_DEVICE const Softmax& softmax() const { return softmax_; }

  Outputs outputs = {};

 private:
  static constexpr int score_mfmas = head_steps * key_blocks * Core::instructions;
  static constexpr int step_mfmas = head_blocks * Core::instructions;  // for 16 keys' values
  static constexpr int pair_operations = 7;
  static constexpr float most_exponent = is_same<Element, fp16> ? 15 : 8;  // fp16's weights start at 2^8

  struct Weighing {
    float pair[2];
    Operand weights[key_steps];
  };

  static TEMPER_DEVICE void add_product(Core::Sums& sums, const Operand& a, const Operand& b, int part) {
    using Part = Raw<sizeof(Operand) / Core::instructions>;
    using Parts = Vector<Part, Core::instructions>;
    Core::Sums one[1][1] = {{sums}};
    const Part a_part[] = {bit_cast<Parts>(a)[part]}, b_part[] = {bit_cast<Parts>(b)[part]};
    issue_all_pairs<Element, Element, Core::size>(one, a_part, b_part);
    sums = one[0][0];
  }

  TEMPER_DEVICE float weighing_scale() const { return Attention::has_bias ? 1 : scale_; }

  /// One of the instructions that weigh a pair of scores. Exponentials are slow, so they are kept apart.
  TEMPER_DEVICE void weigh(Weighing& weighing, const Scores& scores, int pair, int operation) {
    if (operation < 4) {
      float& value = weighing.pair[operation / 2];
      const float score = scores[2 * pair + operation / 2];
      value = operation % 2 == 0 ? softmax_.exponent_of(score, weighing_scale()) : fast_exp2(value);
    } else if (operation < 6) {
      softmax_.total() += weighing.pair[operation % 2];
    } else {
      weighing.weights[pair / 4][pair % 4] = computed(pack_weights<Element>(weighing.pair[0], weighing.pair[1]));
    }
  }

  /// Takes a pair of scores into the peak. With no bias they stay unscaled, since weighing scales them for nothing.
  TEMPER_DEVICE void survey(Scores& scores, int pair) {
    const auto score = [&](int i) { return Attention::has_bias ? fmaf(scores[i], scale_, biases_[i]) : scores[i]; };
    const float low = score(2 * pair), high = score(2 * pair + 1);
    peak_ = fmaxf(fmaxf(peak_, low), high);
    if constexpr (Attention::has_bias) {
      scores.set(2 * pair, computed(low));
      scores.set(2 * pair + 1, computed(high));
    }
  }

  TEMPER_DEVICE void mask(Scores& scores, int first_key) {
    peak_ = minus_infinity();
    TEMPER_UNROLL
    for (int i = 0; i < Scores::count; ++i) {
      const bool is_seen = Scores::key_of(i) >= first_ - first_key && Scores::key_of(i) < end_ - first_key;
      scores.set(i, is_seen ? scores[i] : minus_infinity());
      peak_ = fmaxf(peak_, scores[i]);
    }
  }

  TEMPER_DEVICE void rescale() {
    const float decay =
        softmax_.raise(across_row(peak_ * weighing_scale(), [](float a, float b) { return fmaxf(a, b); }));
    TEMPER_UNROLL
    for (int i = 0; i < head_blocks * Core::sums_per_lane; ++i) {
      outputs[i / Core::sums_per_lane][i % Core::sums_per_lane] *= decay;
    }
  }

  Biases<cfg::bias> biases_;
  float scale_;
  int first_, end_;                // of the keys that the lane's row sees, less the lane's first key in a step
  int first_clear_, last_clear_;   // a step that starts between these hides no key from any row of the wave
  float peak_ = minus_infinity();  // the greatest of the lane's latest scores
  Softmax softmax_;
  Operand queries_[head_steps];
};

}  // namespace temper
