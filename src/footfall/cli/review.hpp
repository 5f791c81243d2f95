#pragma once

#include <footfall/cli/invocation.hpp>

namespace footfall {

/// `accept -i`: shows each change and asks what to do with it. What is accepted is written at once, exactly
/// as it was shown. Returns the exit status.
int review(Invocation& invocation, AcceptOptions options);

}  // namespace footfall
