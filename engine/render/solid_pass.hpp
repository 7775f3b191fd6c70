#pragma once

#include "engine/render/frame_job.hpp"

// Floor, ceiling and walls: between them, every pixel of a strip.
namespace castellan {

/// Whether floor and ceiling are one colour each, and so need no rows worked out.
bool hasPlainDecks(const Scene& scene);

template <class Real>
void prepareDeckRows(const FrameJob& job, const Lens<Real>& lens, DeckRows& rows);

template <class Real>
void drawTexturedDecks(const FrameJob& job, const Lens<Real>& lens, const DeckRows& rows, const Strip& strip);

void drawWalls(const FrameJob& job, const Strip& strip);

/// In place of both of those, if the scene has plain decks.
void drawPlainStrip(const FrameJob& job, const Strip& strip);

}  // namespace castellan
