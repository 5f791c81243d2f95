#include <footfall/document/value.hpp>

#include <algorithm>

namespace footfall {
namespace {

template <typename Items>
auto place_of(Items& items, std::string_view name) {
  return std::ranges::lower_bound(items, name, {},
                                  [](const Value& item) { return std::string_view(item.key); });
}

template <typename Table>
auto* item_of(Table& table, std::string_view name) {
  const auto place = table.is_table() ? place_of(table.items, name) : table.items.end();
  return place != table.items.end() && place->key == name ? &*place : nullptr;
}

}  // namespace

const Value* Value::find(std::string_view name) const { return item_of(*this, name); }

Value* Value::find(std::string_view name) { return item_of(*this, name); }

Value& Value::put(std::string name, Value item) {
  const auto place = place_of(items, name);
  item.key = std::move(name);
  if (place != items.end() && place->key == item.key) return *place = std::move(item);
  return *items.insert(place, std::move(item));
}

}  // namespace footfall
