#include "engine/platform/audio.hpp"

#include "engine/core/problem.hpp"
#include "engine/platform/audio_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace castellan;

TEST_CASE("a recording comes back from a WAV file as it went in, unless it is over the limit") {
    const ScratchFolder folder;
    Recording ramp{8000, 2};
    for (int i = 0; i < 32000; ++i) ramp.samples.push_back(static_cast<std::int16_t>(i - 16000));
    writeRecording(folder / "ramp.wav", ramp);
    const Recording read = readRecording(folder / "ramp.wav", 2);
    CHECK(read.samplesPerSecond == 8000);
    CHECK(read.channels == 2);
    CHECK(read.samples == ramp.samples);
    CHECK_THROWS_AS(readRecording(folder / "ramp.wav", 1), InputError);
}

TEST_CASE("a bad sound file is refused when read, and is silence when played") {
    const ScratchFolder folder;
    writeRecording(folder / "good.wav", {8000, 1, std::vector<std::int16_t>(100)});
    const std::string good = readFile(folder / "good.wav", kMebibyte);
    const auto zeroed = [&](std::size_t offset, std::size_t count) {
        return std::string(good).replace(offset, count, count, '\0');
    };
    setEnvironmentVariable("ALSOFT_DRIVERS", "null");
    Audio audio;
    for (const Path& file : std::vector<Path>{
             folder / "missing.wav", folder.path(), folder.write("empty.wav", ""),
             folder.write("words.ogg", "OggS, but no more"), folder.write("cut.wav", good.substr(0, 30)),
             folder.write("no-channels.wav", zeroed(22, 2)), folder.write("no-rate.wav", zeroed(24, 4))}) {
        CAPTURE(file.filename().string());
        CHECK_THROWS_AS(readRecording(file, 10), InputError);
        CHECK_NOTHROW(audio.play(file.string()));
        CHECK_NOTHROW(audio.playMusic(file.string()));
    }
}
