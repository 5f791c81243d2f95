#include <footfall/document/document.hpp>
#include <footfall/resolve/fields.hpp>
#include <footfall/resolve/sections.hpp>

namespace footfall {

Recording read_recording(const Value& table) {
  constexpr Range scales{1e-9, 1e9};
  constexpr std::array<std::string_view, 4> axes{"y", "z", "-y", "-z"};
  constexpr std::array<std::string_view, 5> separators{",", ";", "|", "\t", "tab"};
  constexpr std::array<std::string_view, 2> decimal_marks{".", ","};

  const Value& file = required(as_table(table, "recording"), "file", R"(file = "out/jump.csv")");
  as_text(file);
  Recording recording{path_named_by(file)};
  if (const Value* columns = table.find("columns")) {
    for (const Value& column : as_table(*columns, "recording.columns").items) {
      recording.columns[column.key] = as_text(column);
    }
  }
  if (const Value* roles = table.find("roles")) {
    for (const Value& role : as_table(*roles).items) {
      recording.roles[role.key] = static_cast<Role>(as_choice(role, role_names));
    }
  }
  if (const Value* up = table.find("up")) recording.up = axes[as_choice(*up, axes)];
  if (const Value* scale = table.find("scale")) recording.scale = as_number(*scale, scales);
  if (const Value* scale = table.find("time_scale")) recording.time_scale = as_number(*scale, scales);
  if (const Value* rate = table.find("rate")) recording.rate = as_number(*rate, {1, limits::rate});
  if (const Value* separator = table.find("separator")) {
    recording.separator = std::string_view(",;|\t\t")[as_choice(*separator, separators)];
  }
  if (const Value* mark = table.find("decimal"))
    recording.decimal = decimal_marks[as_choice(*mark, decimal_marks)][0];
  if (const Value* encoding = table.find("encoding")) recording.encoding = as_text(*encoding);
  return recording;
}

}  // namespace footfall
