#include <footfall/cli/command.hpp>
#include <footfall/core/error.hpp>
#include <footfall/core/suggest.hpp>
#include <footfall/core/text.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace footfall {
namespace {

constexpr const char* exit_statuses =
    "Exit status: 0 fine; 1 behaviour differs or an expectation fails; 2 could not run.";

std::string key_of(const Option& option) { return std::string(split(option.names, ',').back()); }

std::vector<Option> with_shared_options(std::vector<Option> options) {
  options.push_back({"-C", "DIR", "Work in this folder, which is then the project's root"});
  options.push_back({"--json", "", "Print one JSON object instead of text"});
  return options;
}

void declare(CLI::App& app, const std::vector<Option>& options) {
  for (const Option& option : options) {
    if (option.value.empty()) {
      app.add_flag(option.names)->disable_flag_override();
      continue;
    }
    CLI::Option* added = app.add_option(option.names)->type_name(option.value);
    if (option.use == Option::Use::required) added->required();
    if (option.use == Option::Use::repeated) added->take_all();
  }
}

void collect(const CLI::App& app, const std::vector<Option>& options, Arguments& arguments) {
  for (const Option& option : options) {
    const CLI::Option* parsed = app.get_option(key_of(option));
    if (parsed->count() > 0) arguments.options[key_of(option)] = parsed->results();
  }
}

void declare(CLI::App& app, const Command& command) {
  // Operands are taken as extras, because CLI11 would split one such as `[a,b].toml`.
  declare(*app.add_subcommand(command.name)->allow_extras(), with_shared_options(command.options));
}

std::string usage_of(const Operands& operands) {
  if (operands.most == 0) return {};
  if (operands.least == 0) return fmt::format(" [{}{}]", operands.name, operands.most == 1 ? "" : "...");
  std::string usage;
  for (int i = 0; i < operands.least; ++i) usage += ' ' + operands.name;
  return operands.most == Operands::any_number ? usage + "..." : usage;
}

// The help is written here because the shells' completions read it, and CLI11's changes between its versions.

std::string help_line(const std::string& name, const std::string& meaning) {
  return fmt::format("  {:<27} {}\n", name, meaning);
}

std::string options_help(const std::vector<Option>& options) {
  std::string help = "\nOptions:\n" + help_line("-h,--help", "Print this help message and exit");
  for (const Option& option : with_shared_options(options)) {
    const std::string value = option.value.empty() ? "" : ' ' + option.value;
    help += help_line(option.names + value + (option.use == Option::Use::required ? " REQUIRED" : ""),
                      option.help);
  }
  return help;
}

std::string examples_help(const std::string& program, const std::vector<std::string>& examples) {
  std::string help = "\nExamples:\n";
  for (const std::string& example : examples) help += fmt::format("  {} {}\n", program, example);
  return help + fmt::format("\n{}\n", exit_statuses);
}

std::string help_of(const Command& command, const std::string& program) {
  const Operands& operands = command.operands;
  return fmt::format("{}\nUsage: {} {} [OPTIONS]{}\n", command.summary, program, command.name,
                     usage_of(operands)) +
         (operands.most == 0 ? "" : fmt::format("  {}: {}\n", operands.name, operands.help)) +
         options_help(command.options) + examples_help(program, command.examples);
}

std::string help_of(const std::vector<Command>& commands, const std::string& program) {
  std::string help =
      fmt::format("Catches regressions in how a game character moves.\nUsage: {} [OPTIONS] [COMMAND]\n",
                  program) +
      options_help({{"--version", "", "Display program version information and exit"}}) + "\nCommands:\n";
  for (const Command& command : commands) help += help_line(command.name, command.summary);
  return help + examples_help(program, {"init", "accept", "check", "check --help"});
}

/// `literal` are the words after `--`.
std::vector<std::string> operands_of(const CLI::App& sub, const Command& command, const std::string& program,
                                     std::span<const std::string> literal) {
  std::vector<std::string> operands = sub.remaining();
  const auto unknown = std::ranges::find_if(
      operands, [](const std::string& word) { return word.size() > 1 && word[0] == '-'; });
  if (unknown != operands.end()) {
    std::vector<std::string> known;
    for (const Option& option : with_shared_options(command.options)) known.push_back(key_of(option));
    throw Error(fmt::format("`{}` has no option `{}`", command.name, *unknown),
                suggest(split(*unknown, '=')[0], known));
  }
  operands.insert(operands.end(), literal.begin(), literal.end());
  const int count = static_cast<int>(operands.size());
  if (count < command.operands.least ||
      (command.operands.most != Operands::any_number && count > command.operands.most)) {
    throw Error(fmt::format("`{}` was given {}", command.name, counted(operands.size(), "argument")),
                fmt::format("write {} {}{}", program, command.name, usage_of(command.operands)));
  }
  return operands;
}

}  // namespace

Arguments parse_command_line(const std::string& program, const std::vector<Command>& commands,
                             const std::vector<std::string>& words) {
  CLI::App app("", program);
  app.set_version_flag("--version", "footfall " FOOTFALL_VERSION);
  app.allow_windows_style_options(false)->allow_extras()->require_subcommand(0, 1);
  declare(app, with_shared_options({}));
  for (const Command& command : commands) declare(app, command);

  Arguments arguments;
  const auto chosen = [&] {
    return std::ranges::find_if(commands,
                                [&](const Command& command) { return app.got_subcommand(command.name); });
  };
  const auto end_of_options = std::ranges::find(words, "--");
  try {
    app.parse(std::vector<std::string>(std::make_reverse_iterator(end_of_options), words.rend()));
  } catch (const CLI::CallForVersion& version) {
    arguments.answer = std::string(version.what()) + '\n';
  } catch (const CLI::CallForHelp&) {
    arguments.answer = chosen() == commands.end() ? help_of(commands, program) : help_of(*chosen(), program);
  } catch (const CLI::Error& error) {
    throw Error(error.what(), fmt::format("see {} {}--help", program,
                                          chosen() == commands.end() ? "" : chosen()->name + ' '));
  }
  if (!arguments.answer.empty()) return arguments;

  const std::vector<std::string> strays = app.remaining();
  if (chosen() == commands.end() || !strays.empty()) {
    const std::vector<std::string_view> names = names_of(commands);
    if (strays.empty())
      throw Error("a command is needed",
                  fmt::format("choose from: {}; or see {} --help", join(names, ", "), program));
    throw Error(fmt::format("unknown command `{}`", strays.front()), suggest(strays.front(), names));
  }
  arguments.command = &*chosen();
  const CLI::App& sub = *app.get_subcommand(arguments.command->name);
  collect(app, with_shared_options({}), arguments);
  collect(sub, with_shared_options(arguments.command->options), arguments);
  arguments.operands = operands_of(sub, *arguments.command, program,
                                   {end_of_options + (end_of_options == words.end() ? 0 : 1), words.end()});
  return arguments;
}

}  // namespace footfall
