#pragma once

#include "tools/editor/panels/inspector/form.hpp"

// Rows for the keys of any object in a map, made from the table of keys.
namespace castellan::editor {

/// An object in the map, with the way to change one of its keys. That may run on another thread.
struct Subject {
    Fields fields;
    std::function<void(Document&, const std::string& key, const std::string& value)> set;
    Fields inherited;  ///< Shown in place of the defaults.
};

const Definitions& definitionsIn(Session& session);

void showKey(Session& session, Form& form, const Subject& subject, MapKey key);
/// All but the heights.
void showKeys(Session& session, Form& form, const Subject& subject, Scopes scopes);
/// One of the map's own objects, such as "kit".
void showSection(Session& session, Form& form, const char* section, Scopes scopes);
/// A row for each signal and place that the object names.
void showRenaming(Session& session, Form& form, const Fields& fields);

/// The files that a map or a campaign includes, and a row to add one of `offered`.
void showIncludes(Session& session, Form& form, Json root, const std::vector<std::string>& offered,
                  const std::function<void(const std::string& file, bool wanted)>& include);

}  // namespace castellan::editor
