#pragma once

#include <footfall/character/game.hpp>

namespace footfall::unity {

/// A MakeGameHost. Nothing is started until a scenario needs it.
std::unique_ptr<GameHost> make_host(std::function<void(std::string_view)> remark);

}  // namespace footfall::unity
