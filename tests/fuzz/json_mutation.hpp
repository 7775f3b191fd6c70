#pragma once

#include <map>

#include "engine/core/json.hpp"
#include "engine/core/rng.hpp"

namespace castellan::fuzz {

/// Changing bytes at random nearly always breaks the syntax. This changes one value, and leaves JSON.
class JsonMutator {
public:
    /// Keeps its keys and values, to put in other places.
    void learn(const std::string& text);

    /// Empty if the text is not JSON.
    std::string mutated(const std::string& text, Rng& rng) const;

private:
    struct Sample {
        std::string key;
        std::string source;
    };

    std::string replacement(Json value, Rng& rng) const;

    std::vector<Sample> samples_;
    std::map<std::string, std::vector<std::string>> sourcesByKey_;
};

}  // namespace castellan::fuzz
