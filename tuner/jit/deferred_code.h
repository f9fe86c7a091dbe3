// How a process with no compiler shares the code cache with `temper`, which has one. It reads what is there, and leaves
// the sources of what is not in the cache's folder `deferred`.
#pragma once

#include <memory>
#include <vector>

#include "jit/compiler.h"

namespace temper {

class NotCompiled : public Unsupported {
 public:
  NotCompiled() : Unsupported("the code cache lacks this kernel") {}
};

/// Says in the cache whose entries serve the target. The application cannot tell: it may well hold another release of
/// hipRTC or NVRTC.
void note_compiler(const Compiler& compiler, const Target& target);

/// It has the fingerprint that was last noted, and loads nothing. compile() defers the source, and throws NotCompiled.
std::unique_ptr<Compiler> open_deferring_compiler(const Target& target);

/// Removes the deferred sources from the cache. Of several processes that ask at once, one gets each.
std::vector<KernelSource> take_deferred_sources();

}  // namespace temper
