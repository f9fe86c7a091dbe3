// The workers' side. Only these processes ever compile or launch a candidate.
#pragma once

#include <string>
#include <vector>

#include "measure/channel.h"

namespace temper {

/// The whole of `temper worker compile` and `temper worker measure DEVICE`. Returns the exit status.
int serve(const std::vector<std::string>& arguments);

/// Answers a CompilePool.
void serve_compilations(Channel& channel);

/// Answers a Measurer.
void serve_measurements(Channel& channel, const std::string& device_name);

}  // namespace temper
