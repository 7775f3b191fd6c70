#pragma once

#include "game/assets/file_watcher.hpp"
#include "game/content/campaign.hpp"
#include "tools/editor/document/fields.hpp"
#include "tools/editor/document/splice.hpp"

namespace castellan::editor {

/// A campaign being edited. Each change is a splice of its text, and is saved at once. They all throw InputError.
class CampaignFile {
public:
    explicit CampaignFile(const Path& file);
    /// Writes a campaign.json beside the map, with that as its level.
    static CampaignFile startWith(const Path& map);

    const Path& file() const { return file_; }
    /// Absent if it does not parse.
    Json root() const { return json_->root(); }
    const Problems& problems() const { return problems_; }
    int levelCount() const { return root()["levels"].isArray() ? root()["levels"].size() : 0; }
    /// `key` is "map" or "secret". Empty if the level has none.
    Path mapAt(int level, std::string_view key = "map") const;
    /// The level that has this map, openly or as its secret.
    std::optional<int> levelOf(const Path& map) const;

    // Values are JSON text, and an empty one removes its key.
    void set(std::string_view key, const std::string& value);
    void setOfLevel(int level, std::string_view key, const std::string& value);
    void addLevel(const Path& map);
    void removeLevel(int level);
    void swapLevels(int first, int second);
    void change(const std::function<Splices(Json root)>& splicesOf);

    bool canUndo() const { return !earlier_.empty(); }
    void undo();
    /// Takes up a change that another program has made. Call it every frame.
    void follow();

private:
    void read(std::string text);
    void write(std::string text);

    Path file_;
    SharedJson json_;
    Problems problems_;
    FileWatcher watcher_;
    std::vector<std::string> earlier_;
};

}  // namespace castellan::editor
