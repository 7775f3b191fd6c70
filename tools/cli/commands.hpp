#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/render/camera.hpp"
#include "game/screens/settings/settings.hpp"

// Each command returns its exit status, or throws InputError to have a message printed and exit with kBadInput.
namespace castellan {

enum class Difficulty : std::uint8_t;

inline constexpr int kDone = 0;
inline constexpr int kBadInput = 1;
inline constexpr int kBadCall = 2;

inline constexpr Size kSizeWithoutWindow{640, 480};

struct PlayFlags {
    std::string map;  ///< Or a campaign; empty for the title screen.
    std::string record;
    bool force = false;
    std::optional<Difficulty> difficulty;
    Overrides draw;
};

struct EditFlags {
    std::string map;
    Overrides draw;
};

struct Pose {
    double x = 0;
    double y = 0;
    double degrees = 0;
    double pitchDegrees = 0;
};

struct RenderFlags {
    std::string map;
    std::string out;
    bool force = false;
    std::optional<Pose> pose;
    double seconds = 0;
    Overrides draw;
};

struct BenchFlags {
    std::string map;
    std::string poses;
    bool json = false;
    Overrides draw;
};

struct CheckFlags {
    std::vector<std::string> maps;
    std::string picture;
    bool force = false;
    bool json = false;
};

struct SolveFlags {
    std::string map;
    std::string record;
    bool force = false;
    std::optional<Difficulty> difficulty;
    bool json = false;
};

struct ReplayFlags {
    std::string demo;
    bool watch = false;
    bool json = false;
    Overrides draw;
};

struct ImportFlags {
    std::string file;
    std::string out;
    std::string layer;
    bool force = false;
};

struct BundleFlags {
    std::string file;
    std::string out;
    bool force = false;
};

struct PackFlags {
    std::vector<std::string> images;
    std::string out;
    bool force = false;
    double secondsPerFrame = 0.05;
};

struct ListFlags {
    bool json = false;
};

int runPlay(const PlayFlags& flags);
int runEdit(const EditFlags& flags);
int runRender(const RenderFlags& flags);
int runBench(const BenchFlags& flags);
int runCheck(const CheckFlags& flags);
int runSolve(const SolveFlags& flags);
int runReplay(const ReplayFlags& flags);
int runImport(const ImportFlags& flags);
int runBundle(const BundleFlags& flags);
int runPack(const PackFlags& flags);
int runList(const ListFlags& flags);

}  // namespace castellan
