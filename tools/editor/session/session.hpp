#pragma once

#include <deque>
#include <utility>

#include "engine/render/camera.hpp"
#include "tools/editor/brushes/own_files.hpp"
#include "tools/editor/document/campaign_file.hpp"
#include "tools/editor/document/map_file.hpp"
#include "tools/editor/session/preview.hpp"
#include "tools/editor/session/toolbox.hpp"

namespace castellan::editor {

using Task = std::function<void()>;

/// Enter gives the first answer, and Esc the last.
struct Question {
    struct Answer {
        std::string label;
        Task then;  ///< Optional.
    };

    std::string title;
    std::string text;
    std::vector<Answer> answers;
    bool escapes = true;  ///< False where the last answer would lose work.
};

struct FileRequest {
    bool saving = false;
    Path folder;
    std::string name;
    std::function<void(const Path&)> then;
    const char* title = nullptr;  ///< If it is not a map that is opened or saved.
    std::string_view extension = ".json";
};

struct Overlays {
    bool route = true;
    bool keyZones = false;
    bool earshot = false;

    friend bool operator==(Overlays, Overlays) = default;
};

/// One run of the editor, without its panels: the open map, the tools, and what the user is being asked.
class Session {
public:
    /// An empty path begins a map that has no file yet, and a campaign opens at its first level.
    /// Throws InputError if the file cannot be read.
    Session(const Path& map, Path dataFolder);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    /// Leaves a recovery copy of any edits that were neither saved nor given up.
    ~Session();

    Document& document() { return file_->document(); }
    const Document& document() const { return file_->document(); }
    Preview& preview() { return *preview_; }
    /// They are looked for again every second or so.
    const OwnFiles& ownFiles() const { return ownFiles_; }
    bool hasUnsavedEdits() const { return file_->hasUnsavedEdits(); }
    // An edit that is under way may make either possible.
    bool canUndo() const { return edited_.valid() || document().canUndo(); }
    bool canRedo() const { return edited_.valid() || document().canRedo(); }
    /// Grows with each map that is opened.
    int mapsOpened() const { return mapsOpened_; }

    /// Panels hold references into the document, so they change it only through this. It runs in the next update,
    /// and an InputError from it is shown to the user.
    void later(Task task) { tasks_.push_back(std::move(task)); }
    /// For a task to call. A large map takes long to read again, so a copy is edited on another thread, and takes the
    /// document's place when it is ready, or else before the next task.
    void edit(const Edit& change);
    /// The same, for an edit that changes the selection too.
    void editSelection(const std::function<void(Toolbox&, Document&)>& change);
    /// For a panel to call.
    void editLater(Edit change) {
        later([this, change = std::move(change)] { edit(change); });
    }
    /// Lets go of the tool, in the next update.
    void endStroke();
    bool isEditing() const { return edited_.valid(); }
    /// Whether the preview has caught up with every edit.
    bool isShown() const { return !edited_.valid() && preview_->shows(document()); }
    /// Runs the tasks, watches the disk, and keeps the recovery copy and the preview up to date.
    void update(double elapsedSeconds);
    /// Waits for the edit that is under way, if there is one.
    void finishEdit();
    void writeRecovery();
    void keepCameraInside();
    /// The camera stays where it is among the cells.
    void resize(Rect bounds);
    /// Does nothing if an edit that was under way has left no selection.
    void cropToSelection();

    void save(Task then = {});
    void saveAs(Task then = {});
    void newMap();
    void openMap();
    void openMap(const Path& file);
    /// At once if the map is in its file, and otherwise when it has been saved.
    void afterSaving(const Task& then);
    void startCampaign();
    /// Writes a new map beside this one, adds it to the campaign, and opens it.
    void newLevel();
    /// Asks where to, and then checks and zips the campaign, or the map if it is in none.
    void bundle();
    /// At once if nothing would be lost, and otherwise after asking.
    void leaveMap(const Task& then);

    void tell(std::string title, std::string text);
    /// In the status bar, for a few seconds.
    void say(std::string text);
    std::string_view status() const { return statusSeconds_ > 0 ? std::string_view(status_) : ""; }

    Toolbox tools;
    std::optional<CampaignFile> campaign;  ///< That the map is in, or lies beside.
    Camera camera;
    Difficulty difficulty = Difficulty::Hard;
    Overlays overlays;
    std::optional<Cell> hovered;
    std::optional<Cell> sought;  ///< The plan is to scroll here.
    std::deque<Question> questions;
    std::optional<FileRequest> fileRequest;

private:
    void open(const Path& given, const Path& folderIfUntitled = {});
    void findCampaign();
    void writeBundle(const Path& zip);
    void finishBundle();
    void attempt(const std::string& failure, const Task& task);
    void repointBrush();
    void offerRecovery();
    void beginRecoveryCopy();
    void finishRecoveryCopy();
    void watchDisk();
    void lookForOwnFiles(double elapsedSeconds);
    void askAboutConflict();
    void askToReplace(const Path& file, const Task& replace);
    void saved(const Task& then);

    Path dataFolder_;
    Path lastFolder_;
    Path brushFolder_;  ///< Where the brush's relative paths lead from.
    std::optional<MapFile> file_;
    std::optional<Preview> preview_;
    bool untitled_ = false;
    bool abandoned_ = false;
    bool cameraPlaced_ = false;
    int mapsOpened_ = 0;
    FileWatcher watcher_;
    std::deque<Task> tasks_;
    std::future<Document> edited_;
    std::shared_ptr<Toolbox> editedTools_;
    std::future<Question> bundled_;
    OwnFiles ownFiles_;
    std::future<OwnFiles> ownFilesFound_;
    double secondsSinceLook_ = 0;
    std::future<void> recoveryCopy_;
    int recoveredRevision_ = 0;
    double secondsUnprotected_ = 0;
    std::string status_;
    double statusSeconds_ = 0;
};

}  // namespace castellan::editor
