#include "tools/import/wolf/adlib.hpp"

#include <adplug/emuopl.h>

#include <algorithm>
#include <cstdlib>

namespace castellan {

int ticksOf(const AdLibScore& score) {
    int ticks = 0;
    for (const AdLibWrite& write : score) ticks += write.ticks;
    return ticks;
}

Recording playAdLib(const AdLibScore& score, double gain) {
    constexpr int kSamplesPerTick = 63;
    constexpr int kTestRegister = 1;
    constexpr int kAllWaveforms = 0x20;
    Recording recording{kSamplesPerTick * kAdLibTicksPerSecond, 1,
                        std::vector<std::int16_t>(static_cast<std::size_t>(ticksOf(score)) * kSamplesPerTick)};
    CEmuopl chip(recording.samplesPerSecond, true, false);
    chip.settype(Copl::TYPE_OPL2);
    chip.write(kTestRegister, kAllWaveforms);
    std::int16_t* next = recording.samples.data();
    for (const AdLibWrite& write : score) {
        chip.write(write.address, write.value);
        for (int tick = 0; tick < write.ticks; ++tick, next += kSamplesPerTick) chip.update(next, kSamplesPerTick);
    }

    int peak = 1;
    for (const std::int16_t sample : recording.samples) peak = std::max(peak, std::abs(sample));
    gain = std::min(gain, 0.9 * INT16_MAX / peak);
    for (std::int16_t& sample : recording.samples) sample = static_cast<std::int16_t>(sample * gain);
    return recording;
}

}  // namespace castellan
