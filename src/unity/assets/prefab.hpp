#pragma once

#include <unity/assets/saved_object.hpp>

namespace footfall::unity {

/// The GUID of an instance's prefab. It is empty if the object is no instance.
std::string source_guid(const SavedObject& instance);

/// The objects that an instance adds to its file: those of its source, with its overrides, under the ids that
/// the file knows them by. `source` is null if the prefab is missing. `stubs` are the file's stripped
/// objects.
SavedObjects instantiate(const SavedObject& instance, const SavedObjects* source, const SavedObjects& stubs);

/// Sets a property path such as `waves.Array.data[2].speed`. A path that no longer fits is passed over, as in
/// Unity.
void apply_override(Json& fields, std::string_view path, const Json& value);

}  // namespace footfall::unity
