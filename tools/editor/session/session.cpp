#include "tools/editor/session/session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "engine/core/zip.hpp"
#include "tools/editor/document/file_paths.hpp"
#include "tools/editor/document/resize.hpp"
#include "tools/editor/session/preview.hpp"

namespace castellan::editor {
namespace {

constexpr double kSecondsBeforeRecovery = 0.5;
constexpr double kStatusSeconds = 6;
constexpr int kHighestCamera = 2 * kHeightLimit;
constexpr const char* kConflictTitle = "Changed on disk";
constexpr const char* kRecoveryTitle = "Recover edits";
constexpr const char* kFailureTitle = "That cannot be done";
/// Text of this length is edited and read again in a few milliseconds.
constexpr std::size_t kMostBytesEditedInPlace = 100'000;

/// With no home, in the working folder.
Path untitledIn(const Path& wanted) {
    std::error_code ignored;
    const Path folder = isNowhere(wanted) ? std::filesystem::current_path(ignored) : wanted;
    std::filesystem::create_directories(folder, ignored);
    Path file = folder / "untitled.json";
    for (int number = 2; std::filesystem::exists(file, ignored); ++number) {
        file = folder / fmt::format("untitled-{}.json", number);
    }
    return file;
}

}  // namespace

Session::Session(const Path& map, Path dataFolder) : dataFolder_(std::move(dataFolder)) {
    open(map);
}

Session::~Session() {
    finishEdit();
    if (!abandoned_) writeRecovery();
}

void Session::open(const Path& given, const Path& folderIfUntitled) {
    Path map = given;
    if (!given.empty() && statusOf(given).exists && isCampaignFile(given)) {
        if (isZipName(given)) throw InputError(Code::BadFile, "a zip cannot be edited where it lies; unpack it first");
        CampaignFile opened(isBundle(given) ? campaignFileIn(given) : given);
        map = opened.levelCount() > 0 ? opened.mapAt(0) : "";
        if (map.empty()) map = opened.file().parent_path() / "01.json";
        campaign = std::move(opened);
    } else if (campaign && !campaign->levelOf(given)) {
        campaign.reset();
    }
    const Path file =
        map.empty() ? untitledIn(folderIfUntitled.empty() ? dataFolder_ / "maps" : folderIfUntitled) : map;
    const FileStamp stamp = stampOf(file);
    file_ = MapFile(file, dataFolder_ / "recovery");
    preview_.emplace();
    watcher_ = FileWatcher({stamp});
    untitled_ = map.empty();
    if (!untitled_ || lastFolder_.empty()) lastFolder_ = document().file().parent_path();
    abandoned_ = cameraPlaced_ = false;
    recoveredRevision_ = document().revision();
    ++mapsOpened_;
    findCampaign();
    ownFilesFound_ = {};
    ownFiles_ = filesBeside(document().file());
    tools.leaveMap();
    repointBrush();
    offerRecovery();
}

void Session::repointBrush() {
    const Path folder = document().file().parent_path();
    tools.brush.fields = repointed(tools.brush.fields, std::exchange(brushFolder_, folder), folder);
}

void Session::offerRecovery() {
    std::erase_if(questions, [](const Question& question) { return question.title == kRecoveryTitle; });
    if (!file_->hasOffer()) return;
    const auto answer = [this](const char* label, void (MapFile::*decide)()) {
        return Question::Answer{label, [this, decide] {
                                    std::invoke(decide, *file_);
                                    offerRecovery();
                                }};
    };
    Question question{kRecoveryTitle,
                      fmt::format("An editor closed with unsaved edits to {}. ", document().file().filename().string()),
                      {answer("Discard them", &MapFile::discardOffer)},
                      false};
    if (file_->isOfferStale()) {
        question.text +=
            "The file has changed since. The edits lack those changes, so saving them would erase the newer work.";
        question.answers.insert(question.answers.begin(), {answer("Keep the file", &MapFile::postponeOffer),
                                                           answer("Recover anyway", &MapFile::acceptOffer)});
    } else {
        question.text += "Bring them back? That can be undone.";
        question.answers.insert(question.answers.begin(), answer("Recover", &MapFile::acceptOffer));
    }
    questions.push_back(std::move(question));
}

void Session::attempt(const std::string& failure, const Task& task) {
    // The task may remove the recovery copy, which must not then appear.
    finishRecoveryCopy();
    try {
        task();
    } catch (const InputError& error) {
        if (file_->hasConflict()) return askAboutConflict();
        tell(failure, error.what());
    }
}

void Session::edit(const Edit& change) {
    if (!change) return;
    if (document().text().size() <= kMostBytesEditedInPlace) return change(document());
    edited_ = std::async(std::launch::async, [change, copy = document()]() mutable {
        change(copy);
        return std::move(copy);
    });
}

void Session::editSelection(const std::function<void(Toolbox&, Document&)>& change) {
    editedTools_ = std::make_shared<Toolbox>(tools);
    tools.abandonStroke();
    edit([change, copy = editedTools_](Document& map) { change(*copy, map); });
    if (!isEditing()) finishEdit();
}

void Session::endStroke() {
    later([this] {
        if (!tools.movesCells()) return edit(tools.release(document()));
        editSelection([](Toolbox& held, Document& map) { static_cast<void>(held.release(map)); });
    });
}

void Session::finishEdit() {
    if (edited_.valid()) attempt(kFailureTitle, [this] { document() = edited_.get(); });
    if (editedTools_) tools.takeSelectionOf(std::move(*std::exchange(editedTools_, nullptr)));
    tools.keepWithin(document());
}

void Session::update(double elapsedSeconds) {
    for (; !tasks_.empty(); tasks_.pop_front()) {
        finishEdit();
        attempt(kFailureTitle, tasks_.front());
    }
    statusSeconds_ -= elapsedSeconds;
    finishBundle();
    lookForOwnFiles(elapsedSeconds);
    // Until the copy is back, a change to the document would be lost.
    if (edited_.valid() && !isReady(edited_)) return;
    finishEdit();
    if (!abandoned_) watchDisk();
    try {
        if (campaign) campaign->follow();
    } catch (const InputError& error) {
        say(error.what());
    }
    tools.keepWithin(document());
    secondsUnprotected_ = recoveredRevision_ == document().revision() ? 0 : secondsUnprotected_ + elapsedSeconds;
    if (isReady(recoveryCopy_)) finishRecoveryCopy();
    if (secondsUnprotected_ >= kSecondsBeforeRecovery && !abandoned_) beginRecoveryCopy();
    preview_->follow(document(), difficulty);
    keepCameraInside();
}

void Session::keepCameraInside() {
    if (preview_->loaded() == nullptr) return;
    const Level& level = *preview_->loaded()->level;
    if (!std::exchange(cameraPlaced_, true)) camera = {level.start, level.startAngle};
    const Fixed margin = Fixed::ratio(1, 8);
    camera.position = {std::clamp(camera.position.x, margin, level.cells.width() - margin),
                       std::clamp(camera.position.y, margin, level.cells.height() - margin)};
    if (!camera.height) return;
    const Fixed lowest = level.map[cellAt(camera.position)].floor + margin;
    camera.height = std::clamp(*camera.height, lowest, Fixed(kHighestCamera));
}

void Session::resize(Rect bounds) {
    edit([bounds](Document& map) { editor::resize(map, bounds); });
    camera.position -= Position{bounds.x, bounds.y};
    tools.selection.reset();
    tools.focus.reset();
}

void Session::cropToSelection() {
    if (tools.selection) resize(*tools.selection);
}

void Session::writeRecovery() {
    beginRecoveryCopy();
    finishRecoveryCopy();
}

void Session::beginRecoveryCopy() {
    finishRecoveryCopy();
    recoveredRevision_ = document().revision();
    recoveryCopy_ = std::async(std::launch::async, [file = *file_]() mutable { file.updateRecovery(); });
}

void Session::finishRecoveryCopy() {
    try {
        if (recoveryCopy_.valid()) recoveryCopy_.get();
    } catch (const InputError& error) {
        say(fmt::format("No recovery copy is being kept: {}", error.what()));
    }
}

void Session::lookForOwnFiles(double elapsedSeconds) {
    if (isReady(ownFilesFound_)) ownFiles_ = ownFilesFound_.get();
    secondsSinceLook_ = ownFilesFound_.valid() ? 0 : secondsSinceLook_ + elapsedSeconds;
    if (secondsSinceLook_ >= 1) ownFilesFound_ = std::async(std::launch::async, filesBeside, document().file());
}

void Session::watchDisk() {
    if (untitled_ || !watcher_.changed()) return;
    try {
        if (file_->lookAtDisk()) {
            say("Took up a change made on disk");
            offerRecovery();
        }
    } catch (const InputError& error) {
        say(error.what());
    }
    if (file_->hasConflict()) askAboutConflict();
}

void Session::askAboutConflict() {
    if (std::ranges::count(questions, kConflictTitle, &Question::title) != 0) return;
    questions.push_back(
        {kConflictTitle,
         "Another program has changed this file, and you have unsaved edits here. If you take the "
         "file's version, Undo brings yours back.",
         {{"Take the file's", [this] { file_->takeDiskText(); }}, {"Keep mine", [this] { file_->keepOwnText(); }}}});
}

void Session::askToReplace(const Path& file, const Task& replace) {
    questions.push_back(
        {"Replace the file?", fmt::format("{} already exists.", file.string()), {{"Replace", replace}, {"Cancel"}}});
}

void Session::saved(const Task& then) {
    say(fmt::format("Saved {}", document().file().string()));
    if (then) later(then);
}

void Session::save(Task then) {
    if (untitled_) return saveAs(std::move(then));
    attempt("Not saved; your edits are still here", [&] {
        file_->save();
        saved(then);
    });
}

void Session::saveAs(Task then) {
    const auto write = [this, then = std::move(then)](const Path& file) {
        attempt("Not saved; your edits are still here", [&] {
            file_->saveAs(file);
            repointBrush();
            untitled_ = false;
            if (campaign && !campaign->levelOf(file)) campaign.reset();
            findCampaign();
            lastFolder_ = document().file().parent_path();
            watcher_ = FileWatcher({stampOf(file)});
            saved(then);
        });
    };
    const auto confirm = [this, write](Path file) {
        if (!file.has_extension()) file += ".json";
        std::error_code ignored;
        if (!std::filesystem::exists(file, ignored)) return write(file);
        askToReplace(file, [write, file] { write(file); });
    };
    fileRequest = {true, lastFolder_, document().file().filename().string(), confirm};
}

void Session::leaveMap(const Task& then) {
    if (!hasUnsavedEdits()) return then();
    // The copy goes only once the map really has been left: an open that fails comes back to these edits.
    const auto discard = [this, then] {
        MapFile left = *file_;
        const int opened = mapsOpened_;
        then();
        left.discardRecovery();
        abandoned_ = opened == mapsOpened_;
    };
    const std::string title = "Unsaved edits";
    if (std::ranges::count(questions, title, &Question::title) != 0) return;
    questions.push_back({title,
                         fmt::format("Save your edits to {}?", document().file().filename().string()),
                         {{"Save", [this, then] { save(then); }}, {"Don't save", discard}, {"Cancel"}}});
}

void Session::newMap() {
    leaveMap([this] { open({}, campaign ? document().file().parent_path() : Path()); });
}

void Session::openMap() {
    fileRequest = {false, lastFolder_, "", [this](const Path& file) { openMap(file); }};
}

void Session::openMap(const Path& file) {
    leaveMap([this, file] { open(file); });
}

void Session::afterSaving(const Task& then) {
    hasUnsavedEdits() || !statusOf(document().file()).exists ? save(then) : then();
}

void Session::tell(std::string title, std::string text) {
    questions.push_back({std::move(title), std::move(text), {{"OK"}}});
}

void Session::say(std::string text) {
    status_ = std::move(text);
    statusSeconds_ = kStatusSeconds;
}

}  // namespace castellan::editor
