#pragma once

#include <unity/assets/saved_object.hpp>

namespace footfall::unity {

/// Lists a file's objects for the runner: each GameObject, its Transform, its other components and then its
/// children, in Unity's order, and last the assets. What hangs from no root is left out.
Json in_hierarchy_order(const SavedObjects& objects);

}  // namespace footfall::unity
