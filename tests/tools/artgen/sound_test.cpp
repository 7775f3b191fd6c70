#include <algorithm>
#include <cmath>
#include <span>

#include "engine/core/problem.hpp"
#include "engine/core/system.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/artgen/sound/mastering.hpp"
#include "tools/artgen/sound/parts.hpp"
#include "tools/artgen/sound/score.hpp"
#include "tools/artgen/sound/signal.hpp"

using namespace castellan;
using namespace castellan::sound;

namespace {

using Samples = std::span<const std::int16_t>;

double decibels(Samples samples, std::size_t stretch) {
    double energy = 0;
    for (const double sample : samples) energy += sample * sample;
    return 10 * std::log10(energy / static_cast<double>(stretch) / (32768.0 * 32768.0));
}

double loudestTenthOfASecond(Samples samples) {
    constexpr std::size_t kStretch = 2205;
    double most = -100;
    for (std::size_t at = 0; at < samples.size(); at += kStretch / 10) {
        most = std::max(most, decibels(samples.subspan(at, std::min(kStretch, samples.size() - at)), kStretch));
    }
    return most;
}

int peakOf(Samples samples) {
    int peak = 0;
    for (const int sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

std::string faultIn(std::string_view noteList) {
    const ScratchFolder folder;
    try {
        readScore(folder.write("tune.json", noteList));
    } catch (const InputError& error) {
        const std::string message = error.what();
        return message.substr(message.find("tune.json"));
    }
    return "none";
}

}  // namespace

TEST_CASE("no sound clips, clicks at an end, is silent, or strays from its recipe or the set's loudness") {
    for (const auto effects : {weaponEffects, enemyEffects, worldEffects, machineEffects}) {
        for (const sound::Effect& effect : effects()) {
            CAPTURE(effect.name);
            const Recording file =
                readRecording(builtInFolder() / "data/sounds" / (std::string(effect.name) + ".wav"), 5);
            CHECK(file.channels == 1);
            CHECK(file.samplesPerSecond == 22050);
            CHECK(peakOf(file.samples) < 30000);
            CHECK(file.samples.front() == 0);
            CHECK(peakOf(Samples(file.samples).last(20)) < 30);
            // Deep bass, which mastering discounts, reads high here.
            CHECK(loudestTenthOfASecond(file.samples) - effect.trimDecibels == Approx(-13).margin(3));

            const std::vector<std::int16_t> made = masterEffect(effect.make(), effect.trimDecibels).samples;
            CHECK(std::ranges::equal(made, file.samples, [](int a, int b) { return std::abs(a - b) < 8; }));
        }
    }
}

TEST_CASE("a hum lasts one loop, and its end joins its start") {
    for (const sound::Effect& hum : hums()) {
        CAPTURE(hum.name);
        const Recording file = readRecording(builtInFolder() / "data/sounds" / (std::string(hum.name) + ".wav"), 5);
        const Samples samples = file.samples;
        REQUIRE(samples.size() == kHumSeconds * 22050);
        CHECK(loudestTenthOfASecond(samples) - hum.trimDecibels == Approx(-13).margin(3));
        int largestStep = 0;
        for (std::size_t i = 1; i < 400; ++i)
            largestStep = std::max(largestStep, std::abs(samples[i] - samples[i - 1]));
        CHECK(std::abs(samples.front() - samples.back()) < largestStep);
    }
}

TEST_CASE("each piece of music is as long as its notes, as loud as the others, and joins its own start") {
    const std::string name = GENERATE(from_range(builtInPieces()));
    CAPTURE(name);
    const Path folder = builtInFolder() / "data/music";
    const Recording file = readRecording(folder / (name + ".ogg"), 180);
    const Samples samples = file.samples;
    REQUIRE(file.channels == 2);
    CHECK(samples.size() / 2.0 / file.samplesPerSecond ==
          Approx(readScore(folder / (name + ".json")).seconds()).margin(0.001));
    CHECK(peakOf(samples) < 30000);
    CHECK(decibels(samples, samples.size()) == Approx(-21).margin(1.5));

    // The step over the join is no larger than those beside it, and the music does not drop out before it.
    int largestStep = 0;
    for (std::size_t i = 2; i < 800; ++i) largestStep = std::max(largestStep, std::abs(samples[i] - samples[i - 2]));
    for (const int channel : {0, 1}) CHECK(std::abs(samples[channel] - samples.last(2)[channel]) < largestStep / 2);
    CHECK(decibels(samples.last(2000), 2000) > -42);
}

TEST_CASE("what rings past the end of a loop is heard over its start") {
    sound::Signal late;
    late.add(chime(0.5, 440), 1, 0.9);
    const Recording loop = masterLoop(late, late, 1);
    REQUIRE(loop.samples.size() == 2 * kSampleRate);
    CHECK(peakOf(Samples(loop.samples).first(1000)) > 1000);
    CHECK(peakOf(Samples(loop.samples).subspan(kSampleRate, 1000)) == 0);
}

TEST_CASE("a phrase has notes, chords, rests and soft notes, and a length holds until the next") {
    const Phrase phrase = readPhrase("C4:2 - | (F#4):1 Bb3+A4:3", 4);
    CHECK(phrase.steps == 8);
    CHECK(phrase.notes == std::vector<Note>{{60, 0, 2}, {66, 4, 1, true}, {58, 5, 3}, {69, 5, 3}});
    CHECK(pitchOf(69) == Approx(440));
    for (const char* bad : {"C4:3", "H4:4", "C:4", "C4:0", "C4:4x", "C4:4 | | C4"}) {
        CHECK_THROWS_AS(readPhrase(bad, 4), InputError);
    }
}

TEST_CASE("a phrase moves from C to a root close by") {
    const std::vector<Entry> entries = readEntries("run run@Bb*3 run@G");
    REQUIRE(entries.size() == 3);
    CHECK(entries[0].semitones == 0);
    CHECK(entries[1].semitones == -2);
    CHECK(entries[1].times == 3);
    CHECK(entries[2].semitones == 7);
}

TEST_CASE("a fault in a note list is placed and explained") {
    const auto list = [](const std::string& notes, const std::string& second) {
        return "{\"tempo\": 120, \"steps\": 4, \"echo\": 1,\n\"phrases\": {\"a\": \"" + notes +
               "\"},\n\"parts\": [{\"instrument\": \"horn\", \"volume\": 1, \"play\": \"a\"},\n{\"volume\": 1, " +
               second + "}]}";
    };
    const std::string bass = R"("instrument": "Bass", "play": "a")";
    CHECK(faultIn("\xEF\xBB\xBF// A tune\r\n" + list("C4:4", bass)) == "none");
    CHECK(faultIn(list("C4:4 | C4:5", bass)) == "tune.json:2:18: error: bar 2 has 5 steps, not 4");
    CHECK(faultIn(list("C4:4", R"("instrument": "bass", "play": "a*2")")) ==
          "tune.json:4:1: error: this part has 2 bars, but the first has 1");
    CHECK(faultIn(list("C4:4", R"("instrument": "organn")")).ends_with("did you mean \"organ\"?"));
    CHECK(faultIn("[]").ends_with("\"steps\" must be a number from 1 to 64"));
}
