#include "engine/cast/tile.hpp"
