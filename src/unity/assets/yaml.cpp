#include <footfall/core/text.hpp>

#include <unity/assets/yaml.hpp>
#include <yaml.h>

#include <algorithm>
#include <charconv>

namespace footfall::unity {
namespace {

constexpr int most_yaml_depth = 100;

/// Takes the first line off `rest`, with its end.
std::string_view take_line(std::string_view& rest) {
  const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
  rest.remove_prefix(line.size());
  return line;
}

class YamlParser {
 public:
  YamlParser(std::string_view text, const Location& start) : start_(start) {
    yaml_parser_initialize(&parser_);
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  }
  YamlParser(const YamlParser&) = delete;
  YamlParser& operator=(const YamlParser&) = delete;
  ~YamlParser() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  Json document() {
    while (next() == YAML_STREAM_START_EVENT || event_.type == YAML_DOCUMENT_START_EVENT) {
    }
    return event_.type == YAML_STREAM_END_EVENT ? Json() : value(0);
  }

 private:
  [[noreturn]] void refuse(const std::string& problem, std::size_t line) const {
    throw Error({start_.file, start_.line + static_cast<int>(line)}, "this file is damaged: " + problem,
                std::string(restore_cure));
  }

  yaml_event_type_t next() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0) {
      refuse(parser_.problem != nullptr ? parser_.problem : "it is not YAML", parser_.problem_mark.line);
    }
    return event_.type;
  }

  Json value(int depth) {
    if (depth > most_yaml_depth) refuse("it is nested too deeply", event_.start_mark.line);
    if (event_.type == YAML_MAPPING_START_EVENT) return mapping(depth);
    if (event_.type == YAML_SCALAR_EVENT) {
      return std::string(reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length);
    }
    if (event_.type != YAML_SEQUENCE_START_EVENT) refuse("a value is missing", event_.start_mark.line);
    Json list = Json::array();
    while (next() != YAML_SEQUENCE_END_EVENT) list.push_back(value(depth + 1));
    return list;
  }

  Json mapping(int depth) {
    Json table = Json::object();
    Json pairs = Json::array();
    while (next() != YAML_MAPPING_END_EVENT) {
      const std::string key = text(value(depth + 1));
      next();
      Json item = value(depth + 1);
      // Old files write a list of pairs as the key `data`, again and again.
      if (key == "data" && item.contains("first")) {
        pairs.push_back(std::move(item));
      } else {
        table[key] = std::move(item);
      }
    }
    return pairs.empty() ? std::move(table) : std::move(pairs);
  }

  const Location& start_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
};

/// Unity writes an empty key as nothing at all.
std::string with_empty_keys_quoted(std::string_view rest) {
  std::string result;
  result.reserve(rest.size());
  while (!rest.empty()) {
    const std::string_view line = take_line(rest);
    const std::size_t start = std::min(line.find_first_not_of(' '), line.size());
    const bool has_empty_key = line.substr(start).starts_with(": ") || trimmed(line) == ":";
    result.append(line.substr(0, start)).append(has_empty_key ? "''" : "").append(line.substr(start));
  }
  return result;
}

}  // namespace

std::vector<Document> documents_of(std::string_view text, const std::string& file) {
  std::string_view rest = text;
  std::vector<Document> documents;
  for (int line_number = 1; !rest.empty(); ++line_number) {
    const std::string_view line = take_line(rest);
    if (line.starts_with("<<<<<<< ")) {
      throw Error({file, line_number}, "this file has a merge conflict", "resolve it");
    }
    if (!line.starts_with("--- ")) {
      if (documents.empty()) continue;
      std::string_view& body = documents.back().body;
      body = {body.data(), body.size() + line.size()};
      continue;
    }
    const std::string_view kind = trimmed(take_line(rest));
    const std::size_t anchor = line.find('&');
    if (anchor == std::string_view::npos || !kind.ends_with(':')) {
      throw Error({file, line_number}, "this file is damaged: an object has no id or no class",
                  std::string(restore_cure));
    }
    documents.push_back({whole(line.substr(anchor + 1)), trimmed(line).ends_with("stripped"),
                         kind.substr(0, kind.size() - 1), rest.substr(0, 0), line_number++});
  }
  return documents;
}

Json parse_yaml(std::string_view text, const Location& start) {
  const std::string valid = with_empty_keys_quoted(text);
  return YamlParser(valid, start).document();
}

std::string without_values(std::string_view text,
                           const std::function<bool(std::string_view, std::size_t)>& is_unwanted) {
  std::string_view rest = text;
  std::string result;
  while (!rest.empty()) {
    const std::string_view line = take_line(rest);
    const std::size_t column = line.find_first_not_of(" -");
    const std::size_t colon = line.find(':');
    const std::string_view key =
        column < colon && colon < line.size() ? line.substr(column, colon - column) : "";
    if (key.empty() || !is_unwanted(key, rest.size() + line.size())) {
      result += line;
      continue;
    }
    // The value is all that is indented further, and a list may stand at the key's own depth.
    std::string_view after = rest;
    for (std::string_view ahead = rest; !ahead.empty(); after = ahead) {
      const std::string_view below = take_line(ahead);
      const std::size_t depth = below.find_first_not_of(" \r\n");
      if (depth < column || (depth == column && below[depth] != '-')) break;
    }
    const std::string_view value = rest.substr(0, rest.size() - after.size());
    if (is_unwanted(key, line.size() + value.size())) {
      result.append(line.substr(0, colon + 1)).append(1 + std::ranges::count(value, '\n'), '\n');
    } else {
      result.append(line).append(value);
    }
    rest = after;
  }
  return result;
}

const Json& field(const Json& object, std::string_view key) {
  static const Json nothing;
  const auto found = object.find(key);
  return found != object.end() ? *found : nothing;
}

const Json::array_t& items(const Json& list) {
  static const Json::array_t none;
  return list.is_array() ? list.get_ref<const Json::array_t&>() : none;
}

std::string text(const Json& scalar) { return scalar.is_string() ? scalar.get<std::string>() : ""; }

double number(const Json& scalar) {
  return scalar.is_number() ? scalar.get<double>() : parse_number(text(scalar)).value_or(0);
}

std::int64_t whole(std::string_view digits) {
  std::int64_t value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

}  // namespace footfall::unity
