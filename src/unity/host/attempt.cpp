#include <footfall/files/toml/document.hpp>

#include <unity/host/attempt.hpp>

namespace footfall::unity {

Attempt attempt_once(Fragment fragment, const std::string& text, Care care, const Registry& registry) {
  Attempt attempt{std::move(fragment)};
  try {
    Value own = parse_toml(std::make_shared<const Source>(Source{Fragment::path(), text}));
    std::erase_if(own.items, [](const Value& item) { return item.key == "include"; });
    Value document = merged(attempt.fragment.document(), std::move(own));
    attempt.scenario = resolve(std::move(document), {}, registry).scenario;
    if (care == Care::rough) attempt.scenario->checks_guesses = attempt.scenario->measures_presses = false;
    attempt.trace = trace_of_run(*attempt.scenario, registry).trace;
  } catch (const Stop& stop) {
    attempt.error = stop;
    attempt.stop = stop.report;
  } catch (const Error& error) {
    attempt.error = error;
  }
  return attempt;
}

Attempt attempt_with_workarounds(Fragment fragment, const std::string& text, Care care,
                                 const Registry& registry) {
  Attempt attempt = attempt_once(std::move(fragment), text, care, registry);
  while (attempt.stop && attempt.fragment.work_around(*attempt.stop))
    attempt = attempt_once(std::move(attempt.fragment), text, care, registry);
  return attempt;
}

}  // namespace footfall::unity
