// The model works in scores: higher is faster, and most lie between -1.5 and 1.5.
#pragma once

#include <span>
#include <vector>

namespace temper::search {

/// The normal scores of the times' ranks, so that outliers and failures cannot drown the differences among the best.
std::vector<float> rank_scores(std::span<const double> times);

/// The score that an estimated time suggests, beside one of the best estimates.
float score_of_estimate(double estimate, double good_estimate);

/// The mean of max(score - incumbent, 0) for a normally distributed score.
double expected_gain(double mean, double variance, double incumbent);

}  // namespace temper::search
